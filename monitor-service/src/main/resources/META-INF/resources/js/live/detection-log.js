// A window on a monitor's history of detections, which follows its newest end and can be extended into the past.
import { api, get } from '../core/api.js';
import { follow } from '../core/feed.js';

/** @import { Detection } from '../core/types.js' */
/** @typedef {{kind: string, verdict: string, track: string, at: string}} Filter */
/** @typedef {{detection: Detection, above: string}} Entry with a cursor that lies at or above it */

const PAGE = 50;

/**
 * The feed opens at the cursor where the first page ended, and resumes from the last one read, so nothing falls between.
 * Whatever leaves the window is still in the history, from which `older` brings it back.
 */
export class DetectionLog {
  /** Newest first. @type {Entry[]} */
  entries = [];
  /** How many have come since `admit`. */
  waiting = 0;
  hasOlder = false;
  /** The newest of those waiting, unparsed: thousands may come in a second. @type {Array<{data: string, id: string}>} */
  #arrivals = [];
  #below = '';

  /** @param {string} monitor @param {Filter} filter @param {AbortSignal} signal */
  constructor(monitor, { at, ...matching }, signal) {
    this.path = ['monitors', monitor, 'detections'];
    this.at = at;
    this.matching = matching;
    this.signal = signal;
  }

  /** @param {(problem: Error | null) => void} report told whether the feed is connected */
  async open(report) {
    const page = await this.#page({ at: this.at, limit: PAGE });
    let cursor = page.latest;
    this.#append(page, cursor);
    if (this.at) return;
    follow(() => api([...this.path, 'stream'], { ...this.matching, cursor }), this.signal, {
      report,
      event: (data, id) => {
        cursor = id;
        this.waiting++;
        if (this.#arrivals.push({ data, id }) > PAGE) this.#arrivals.shift();
      },
    });
  }

  /** Moves the window up to the newest. */
  admit() {
    const arrived = this.#arrivals
      .splice(0)
      .reverse()
      .map(({ data, id }) => ({ detection: JSON.parse(data), above: id }));
    const total = this.waiting + this.entries.length;
    this.waiting = 0;
    this.entries = [...arrived, ...this.entries].slice(0, PAGE);
    if (total > PAGE) {
      this.hasOlder = true;
      this.#below = this.entries[PAGE - 1].above;
    }
  }

  /** Adds at least one older detection, unless the search ends or the server stops it for now. */
  async older() {
    const [cursor, last] = [this.#below, this.entries.at(-1)];
    const page = await this.#page({ cursor, limit: 2 * PAGE });
    if (last === this.entries.at(-1)) this.#append(page, cursor);
  }

  /** @param {import('../core/route.js').Query} range */
  #page(range) {
    return get(api(this.path, { ...this.matching, ...range, order: 'newest' }), this.signal);
  }

  /** @param {{items: Detection[], next: string, more: boolean}} page @param {string} above */
  #append({ items, next, more }, above) {
    const known = new Set(this.entries.map(({ detection }) => detection.id));
    this.entries.push(...items.filter(({ id }) => !known.has(id)).map((detection) => ({ detection, above })));
    this.#below = next;
    this.hasOlder = more;
  }
}
