// The tracks that the page follows: all of a monitor's, or a steady sample where there are too many to draw.
import { api, get } from '../core/api.js';
import { follow } from '../core/feed.js';
import { poll } from '../core/poll.js';

/** @import { Step } from '../core/types.js' */

const MOST_TRACKS = 250;
const POLL_MILLIS = 1000;
const STEPS_A_SECOND = 500;

/** The list of open tracks says who is there, and the feed of steps moves them in between. */
export class Roster extends EventTarget {
  /** @type {Map<string, Step>} */
  tracks = new Map();
  loaded = false;
  sampled = false;
  /** Tracks that the feed has spoken of since the list was asked for. @type {Set<string>} */
  #fresh = new Set();
  /** @type {AbortController | null} */
  #feed = null;

  /** @param {string} monitor @param {AbortSignal} signal */
  constructor(monitor, signal) {
    super();
    this.monitor = monitor;
    poll({ millis: POLL_MILLIS, signal }, () => this.#list(signal));
  }

  /** @param {AbortSignal} signal */
  async #list(signal) {
    this.#fresh.clear();
    /** @type {{items: Step[]}} */
    const { items } = await get(api(['monitors', this.monitor, 'tracks'], { limit: MOST_TRACKS }), signal);
    const listed = new Set(items.map(({ track }) => track));
    for (const track of this.tracks.keys())
      if (!listed.has(track) && !this.#fresh.has(track)) this.tracks.delete(track);
    for (const step of items) if (!this.#fresh.has(step.track)) this.tracks.set(step.track, step);
    this.loaded = true;
    this.sampled = items.length >= MOST_TRACKS;
    this.#steer(signal);
    this.dispatchEvent(new Event('change'));
  }

  /** Among many tracks the feed would seldom speak of ours, so it is open only while all are followed. @param {AbortSignal} signal */
  #steer(signal) {
    if (this.sampled) {
      this.#feed?.abort();
      this.#feed = null;
    } else if (!this.#feed) {
      this.#feed = new AbortController();
      const url = api(['monitors', this.monitor, 'steps', 'stream'], { rate: STEPS_A_SECOND });
      follow(() => url, AbortSignal.any([signal, this.#feed.signal]), {
        event: (data) => this.#take(JSON.parse(data)),
      });
    }
  }

  /** @param {Step} step */
  #take(step) {
    const known = this.tracks.get(step.track);
    if (known ? known.run === step.run && known.step > step.step : this.tracks.size >= MOST_TRACKS) return;
    this.#fresh.add(step.track);
    if (step.detection?.kind === 'closed') this.tracks.delete(step.track);
    else this.tracks.set(step.track, step);
    this.dispatchEvent(new Event('change'));
  }
}
