// A monitor's rates and lag, with their last minute.
import { h } from '../core/dom.js';
import { count, figure } from '../core/format.js';
import { href } from '../core/route.js';
import { sparkline } from '../ui/chart.js';
import { tile } from '../ui/parts.js';

/** @import { Status } from '../core/types.js' */
/** @typedef {{seconds: number, status: Status}} Reading */

const KEPT = 60;
/** A rate is taken over this many readings, which steadies it. */
const WINDOW = 5;

/** @param {string} monitor @param {AbortSignal} signal */
export function rates(monitor, signal) {
  const tracks = gauge('Live tracks', count, signal);
  const observations = gauge('Observations / s', rate, signal);
  const detections = gauge('Detections / s', rate, signal);
  const rejections = gauge('Rejections / s', rate, signal);
  const lag = gauge('Lag', count, signal);
  const irregular = h('p', { class: 'footnote', hidden: true });
  /** @type {Reading[]} */
  let readings = [];

  /** @param {Status} status */
  function update(status) {
    const seconds = performance.now() / 1000;
    // The counts of a monitor that is not ready may cover only some partitions.
    readings = status.ready ? [...readings.slice(-WINDOW), { seconds, status }] : [];
    const perSecond = (/** @type {'observations' | 'detections' | 'rejections'} */ name) =>
      readings.length < 2
        ? null
        : Math.max(0, status[name] - readings[0].status[name]) / (seconds - readings[0].seconds);
    tracks.show(status.liveTracks, 'open now');
    observations.show(perSecond('observations'), `${count(status.observations)} in all`);
    detections.show(perSecond('detections'), `${count(status.detections)} in all`);
    rejections.show(perSecond('rejections'), `${count(status.rejections)} in all`);
    lag.show(status.lag, status.waiting > 0 ? `${count(status.waiting)} wait for the policy` : 'records behind');
    irregular.hidden = status.duplicates + status.gaps + status.late === 0;
    irregular.textContent = `Duplicates: ${count(status.duplicates)}. Gaps: ${count(status.gaps)}. Late observations: ${count(status.late)}.`;
  }

  const toRejected = h(
    'a',
    { href: href(['rejected'], { monitor }), title: 'See the rejected records' },
    rejections.node,
  );
  return {
    node: h(
      'div',
      'rates',
      h('div', 'tiles', tracks.node, observations.node, detections.node, toRejected, lag.node),
      irregular,
    ),
    update,
  };
}

/** @param {number} value */
function rate(value) {
  return value >= 10 ? count(value) : figure(Number(value.toFixed(1)));
}

/** @param {string} label @param {(value: number) => string} format @param {AbortSignal} signal */
function gauge(label, format, signal) {
  const [shown, detail] = [h('span', '', '–'), h('span', '', '\u00a0')];
  const line = sparkline(signal);
  const node = tile(label, shown, detail);
  node.append(line.node);
  /** @type {number[]} */
  let past = [];
  /** @param {number | null} value @param {string} words */
  function show(value, words) {
    shown.textContent = value === null ? '–' : format(value);
    detail.textContent = words;
    if (value === null) return;
    past = [...past.slice(1 - KEPT), value];
    line.update([past.map((_, i) => i), past]);
  }
  return { node, show };
}
