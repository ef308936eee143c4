// One track: what is believed of it, and why.
import { api, get } from '../core/api.js';
import { leader, shares } from '../core/beliefs.js';
import { fill, h, named, redrawing } from '../core/dom.js';
import { percent } from '../core/format.js';
import { poll } from '../core/poll.js';
import { href } from '../core/route.js';
import { siteOf } from '../map/site.js';
import { groupChip } from '../ui/detections.js';
import { badge, card, heading, refill, time } from '../ui/parts.js';
import { empty } from '../ui/states.js';
import { beliefChart } from './belief-chart.js';
import { pathMap } from './path-map.js';
import { TrackHistory } from './track-history.js';
import { evidenceTable, stepTable } from './track-tables.js';

/** @import { Route } from '../core/route.js' */
/** @import { Detection, Outline, Step } from '../core/types.js' */

const REDRAW_MILLIS = 500;

/** @param {Route} route @param {AbortSignal} signal */
export async function trackPage({ path: [, monitor, track], query }, signal) {
  const history = new TrackHistory(monitor, track, signal);
  await history.open(query);
  const [lead, state] = [h('span'), h('span')];
  const head = heading({ title: named(track), back: [href(['live', monitor]), named(monitor)], beside: state, lead });
  if (history.steps.length + history.detections.length === 0) {
    return h(
      'div',
      'page',
      head,
      empty('Nothing is known of this track', 'It was never observed, or its steps are no longer kept.'),
    );
  }
  const policy = history.policy || (await get(api(['monitors', monitor, 'status']), signal)).policy;
  /** @type {Outline} */
  const outline = await get(api(['policies', policy, 'outline']), signal);
  const site = siteOf(outline);
  const chart = beliefChart(outline, history.steps, signal);
  const path = site && pathMap(site, outline, signal);
  const [evidence, rows] = [h('div'), h('div', 'tall')];
  const showEvidence = redrawing(evidence, (/** @type {{detection?: Detection}} */ { detection }) =>
    evidenceTable(detection),
  );

  function draw() {
    const { steps, detections, closed } = history;
    const detection = deciding(detections, query.detection);
    fill(state, closed ? badge('Closed', 'muted') : history.live && badge('Live', 'good'));
    fill(lead, story(outline, detections, steps.at(-1), query.detection));
    chart.show(steps, detection);
    path?.show(steps, detection);
    showEvidence({ detection });
    if (steps.length > 0) refill(rows, stepTable(outline, steps, detections));
  }

  let stale = true;
  history.addEventListener('change', () => (stale = true));
  poll({ millis: REDRAW_MILLIS, signal }, () => {
    if (stale) draw();
    stale = false;
  });
  const why = card({ title: 'What decided it', hint: 'The observations that weighed most.' }, evidence);
  if (history.steps.length === 0) {
    return h(
      'div',
      'page',
      head,
      h('p', 'notice', 'This track’s steps could not be found; they may no longer be kept.'),
      why,
    );
  }
  return h(
    'div',
    'page track',
    head,
    h(
      'div',
      'columns',
      h(
        'div',
        'stack',
        card({ title: 'Belief', hint: 'A verdict is given when a line reaches the threshold.' }, chart.node),
        why,
      ),
      path && card({ title: 'Path' }, path.node),
    ),
    card({ title: 'Steps', hint: 'Newest first: what was advised, what was done, and what was seen next.' }, rows),
  );
}

/** The detection that was asked for if it has evidence, or else the latest verdict. @param {Detection[]} detections @param {string} [id] */
function deciding(detections, id) {
  const verdicts = detections.filter(({ kind }) => kind === 'identified' || kind === 'revised');
  return (
    verdicts.find((detection) => detection.id === id) ??
    verdicts.at(-1) ??
    detections.find(({ kind }) => kind === 'closed')
  );
}

/** @param {Outline} outline @param {Detection[]} detections @param {Step} [last] @param {string} [id] of the detection that was asked for */
function story(outline, detections, last, id) {
  const told = detections.filter((detection, i) => detection.id === id || i >= detections.length - 3);
  const isOpen = last && !detections.some(({ kind }) => kind === 'closed');
  const likeliest = isOpen && !last.verdict && leader(last);
  return [
    ...told.map((detection) => h('span', '', sentenceOf(outline, detection), ' ')),
    likeliest &&
      h(
        'span',
        '',
        'No verdict yet; the likeliest is ',
        groupChip(outline, likeliest.name),
        ` at ${percent(likeliest.belief)}. `,
      ),
    isOpen && last.action !== null && h('span', '', 'Advised next: ', h('strong', '', named(last.action)), '.'),
  ];
}

/** @param {Outline} outline @param {Detection} detection */
function sentenceOf(outline, detection) {
  const { kind, verdict, guess, reason, seq } = detection;
  if (kind === 'unexplained') return [h('strong', '', 'Unexplained'), ` at observation ${seq}: ${reason}.`];
  if (kind === 'closed') {
    return [
      reason === 'idle' ? 'Went idle at ' : 'Ended at ',
      time(detection.time),
      !verdict &&
        guess && [' without a verdict, with ', groupChip(outline, guess), ` at ${percent(shares(detection)[guess])}`],
      '.',
    ];
  }
  return [
    h('strong', '', kind === 'revised' ? 'Revised to ' : 'Identified as ', groupChip(outline, verdict ?? '')),
    ` at observation ${seq}, with a belief of ${percent(shares(detection)[verdict ?? ''])}.`,
  ];
}
