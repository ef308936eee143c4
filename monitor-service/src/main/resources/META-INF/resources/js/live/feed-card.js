// The feed of detections, newest first.
import { fill, h, named } from '../core/dom.js';
import { count } from '../core/format.js';
import { poll, renewing } from '../core/poll.js';
import { href, remember } from '../core/route.js';
import { detectionSummary } from '../ui/detections.js';
import { button } from '../ui/forms.js';
import { card, time } from '../ui/parts.js';
import { empty, load, trouble } from '../ui/states.js';
import { DetectionLog } from './detection-log.js';
import { feedFilters, filterOf } from './feed-filters.js';

/** @import { Detection, Outline } from '../core/types.js' */
/** @typedef {{monitor: string, outline: Outline, pause: HTMLButtonElement}} Setting */

const REDRAW_MILLIS = 400;
/** Rows stay put for this long after the pointer moves over them, so that one can be clicked. */
const AIMING_MILLIS = 1200;

/** @param {string} monitor @param {Outline} outline @param {Record<string, string>} query @param {AbortSignal} signal */
export function feedCard(monitor, outline, query, signal) {
  const pause = h('button', { type: 'button' }, 'Pause');
  const place = h('div', 'feed-list');
  const renew = renewing(signal);

  /** @param {Record<string, string>} chosen */
  function show(chosen) {
    const own = renew();
    const log = new DetectionLog(monitor, filterOf(chosen), own);
    pause.disabled = Boolean(log.at);
    fill(
      place,
      load(own, () => feedList(log, { monitor, outline, pause }, Object.values(chosen).some(Boolean))),
    );
  }

  show(query);
  const filters = feedFilters(outline, query, (chosen) => {
    remember(['live', monitor], chosen);
    show(chosen);
  });
  return card(
    { title: 'Detections', hint: 'Newest first. Choose one to see why.', kind: 'feed', actions: pause },
    filters,
    place,
  );
}

/** @param {DetectionLog} log @param {Setting} setting @param {boolean} isFiltered */
async function feedList(log, setting, isFiltered) {
  const { signal } = log;
  const connection = trouble('The feed will go on from where it stopped.');
  await log.open((problem) => 
    connection.report(problem && ('status' in problem && problem.status ? problem : new Error('the connection was lost'))),
  );
  let paused = false;
  let aimedAt = -Infinity;
  const list = h('ol', {
    'aria-label': 'Detections',
    onpointermove: () => (aimedAt = performance.now()),
    // Rows must not slide away from under someone who is tabbing through them.
    onfocusin: (/** @type {Event} */ { target }) =>
      target instanceof Element && target.matches(':focus-visible') && setPaused(true),
  });
  const older = button(
    'Search further back',
    () => {
      setPaused(true);
      log
        .older()
        .then(() => connection.report(null), connection.report)
        .then(draw);
    },
    'quiet',
  );
  const nothing = isFiltered
    ? empty('No detection matches', 'Loosen the filters to see more.')
    : empty('No detections yet', 'One appears as soon as a track’s belief reaches the threshold.');

  /** @param {boolean} value */
  function setPaused(value) {
    paused = value;
    tick();
  }

  function tick() {
    if (!paused && log.waiting > 0 && performance.now() - aimedAt > AIMING_MILLIS) {
      log.admit();
      draw();
    }
    setting.pause.textContent = !paused ? 'Pause' : log.waiting > 0 ? `Resume (${count(log.waiting)} new)` : 'Resume';
    setting.pause.classList.toggle('primary', paused && !log.at);
  }

  function draw() {
    showRows(
      list,
      log.entries.map(({ detection }) => detection),
      setting,
    );
    older.hidden = !log.hasOlder;
    nothing.hidden = log.entries.length > 0 || log.hasOlder;
  }

  setting.pause.addEventListener('click', () => setPaused(!paused), { signal });
  draw();
  poll({ millis: REDRAW_MILLIS, signal }, tick);
  return [connection.node, h('div', 'scroll', list, nothing, older)];
}

/** Adds and removes rows at the ends, and leaves the others alone. @param {HTMLElement} list @param {Detection[]} detections @param {Setting} setting */
function showRows(list, detections, setting) {
  const wanted = new Set(detections.map(({ id }) => id));
  for (const item of list.querySelectorAll('li')) if (!wanted.has(item.dataset.id ?? '')) item.remove();
  // In a burst no row survives, and animating them all would cost a paint on every frame.
  const isTrickle = list.childElementCount > 0;
  let next = list.firstElementChild;
  for (const detection of detections) {
    if (next?.getAttribute('data-id') === detection.id) next = next.nextElementSibling;
    else list.insertBefore(row(detection, setting), next).classList.toggle('arrived', isTrickle && next !== null);
  }
}

/** @param {Detection} detection @param {Setting} setting */
function row(detection, { monitor, outline }) {
  const { id, track, recorded } = detection;
  return h(
    'li',
    { 'data-id': id },
    h(
      'a',
      { href: href(['live', monitor, track], { detection: id, at: recorded }) },
      detectionSummary(outline, detection),
      time(recorded ?? detection.time),
      h('span', 'where hint', named(track), ' in ', named(detection.state)),
    ),
  );
}
