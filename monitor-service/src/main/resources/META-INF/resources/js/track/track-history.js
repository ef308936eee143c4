// Gathers one run of a track: its steps and detections so far, and those still to come.
import { api, find, get } from '../core/api.js';
import { follow } from '../core/feed.js';
import { poll } from '../core/poll.js';

/** @import { Detection, Step } from '../core/types.js' */

const MOST_STEPS = 2000;

export class TrackHistory extends EventTarget {
  /** By their number in the run. @type {Map<number, Step>} */
  #steps = new Map();
  /** @type {Map<string, Detection>} */
  #detections = new Map();
  /** @type {number | undefined} */
  #run;
  policy = '';
  /** Whether more steps may come. */
  live = false;

  /** @param {string} monitor @param {string} track @param {AbortSignal} signal */
  constructor(monitor, track, signal) {
    super();
    this.monitor = monitor;
    this.track = track;
    this.signal = signal;
  }

  /** Oldest first. */
  get steps() {
    return [...this.#steps.values()].sort((a, b) => a.step - b.step);
  }

  /** Oldest first. */
  get detections() {
    return [...this.#detections.values()].sort(
      (a, b) => a.seq - b.seq || Number(a.kind === 'closed') - Number(b.kind === 'closed'),
    );
  }

  get closed() {
    return this.detections.some(({ kind }) => kind === 'closed');
  }

  /** Loads the run that raised a detection, or else the latest. @param {{detection?: string, at?: string}} origin */
  async open({ detection: id, at }) {
    const [steps, detections, now] = await Promise.all([
      this.#stepsUntil(at),
      // A page of the newest ends before its time.
      this.#detectionsUntil(at && new Date(Date.parse(at) + 1).toJSON()),
      find(this.#url([]), this.signal),
    ]);
    const anchor = detections.find((detection) => detection.id === id) ?? steps.at(-1) ?? now ?? detections[0];
    this.#run = anchor?.run;
    this.#add(steps, detections);
    const isLatest = now?.run === this.#run && now?.seq >= anchor?.seq;
    if (isLatest && now.open) this.#add([now], []);
    this.policy = this.detections[0]?.policy ?? now?.policy ?? '';
    this.live = isLatest && now.open;
    if (anchor) this.#keepUp(this.live, at !== undefined);
  }

  /** @param {boolean} isOpen @param {boolean} isBehind whether steps after those loaded may exist */
  #keepUp(isOpen, isBehind) {
    const done = new AbortController();
    const signal = AbortSignal.any([this.signal, done.signal]);
    const feed = api(['monitors', this.monitor, 'steps', 'stream'], { track: this.track });
    if (isOpen) follow(() => feed, signal, { event: (data) => this.#add([JSON.parse(data)], []) });
    // The feed may skip steps and never tells of an idle track's end, so the history fills in.
    let checked = isBehind ? -1 : this.#missing();
    poll({ millis: 2000, signal }, async () => {
      const now = await find(this.#url([]), signal);
      const isOver = !now?.open || now.run !== this.#run;
      this.live &&= !isOver;
      if (!isOver) this.#add([now], []);
      if (isOver || this.#missing() > checked) {
        const [steps, detections] = await Promise.all([this.#stepsUntil(), this.#detectionsUntil()]);
        if (steps.every((step) => this.#agrees(step))) this.#add(steps, detections);
        checked = this.#missing();
      }
      if (isOver && (this.closed || !isOpen)) done.abort();
    });
  }

  /** An id that is used again long after may start at the same run, but not at the same times. @param {Step} step */
  #agrees(step) {
    const known = this.#steps.get(step.step)?.recorded;
    return !known || known === step.recorded;
  }

  #missing() {
    const { steps } = this;
    return steps.length === 0 ? 0 : steps[steps.length - 1].step - steps[0].step + 1 - steps.length;
  }

  /** @param {Step[]} steps @param {Detection[]} detections */
  #add(steps, detections) {
    const ours = steps.filter(({ run }) => run === this.#run);
    for (const step of ours) this.#steps.set(step.step, { ...step, ...this.#steps.get(step.step) });
    for (const { step } of this.#steps.size > MOST_STEPS ? this.steps.slice(0, -MOST_STEPS) : [])
      this.#steps.delete(step);
    const start = this.#steps.get(0)?.recorded;
    const inRun = detections.filter(
      ({ run, recorded = '' }) => run === this.#run && !(start && Date.parse(recorded) < Date.parse(start)),
    );
    for (const detection of [...ours.flatMap((step) => step.detection ?? []), ...inRun])
      this.#detections.set(detection.id, detection);
    this.dispatchEvent(new Event('change'));
  }

  /** @param {string} [until] @returns {Promise<Step[]>} */
  async #stepsUntil(until) {
    return (await get(this.#url(['steps'], { until, limit: MOST_STEPS }), this.signal)).items;
  }

  /** Newest first. @param {string} [at] @returns {Promise<Detection[]>} */
  async #detectionsUntil(at) {
    const query = { track: this.track, order: 'newest', at, limit: 1000 };
    /** @type {{items: Detection[]}} */
    const { items } = await get(api(['monitors', this.monitor, 'detections'], query), this.signal);
    return items.filter(({ track }) => track === this.track);
  }

  /** @param {string[]} rest @param {import('../core/route.js').Query} [query] */
  #url(rest, query) {
    return api(['monitors', this.monitor, 'tracks', this.track, ...rest], query);
  }
}
