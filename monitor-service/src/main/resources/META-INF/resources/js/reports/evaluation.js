// How a model fared on a log: on held-out tracks while it was learned, or in an evaluation.
import { h, named } from '../core/dom.js';
import { count, counted, figure, percent } from '../core/format.js';
import { key } from '../map/legend.js';
import { lineChart } from '../ui/chart.js';
import { badge, interval, shareBar, table, tile } from '../ui/parts.js';
import { headline, notes, outcomeTiles, part } from './parts.js';

/** @import { Estimate, Spread } from '../core/types.js' */
/** @import { Result } from '../models/tabs.js' */
/** @typedef {{threshold: number, right: number, wrong: number, undecided: number}} TradeOff */
/** @typedef {{label: string, tracks: number, right: Estimate, wrong: Estimate, undecided: Estimate, vouched?: boolean, inModel?: boolean}} Class */
/** @typedef {{overall: Class & {time?: Spread, tradeOff: TradeOff[]}, classes: Class[], refused: number}} Evaluation */

const OUTCOMES = /** @type {const} */ ([
  ['right', 'series-0'],
  ['wrong', 'series-1'],
  ['undecided', 'undecided'],
]);

/** @param {{classes: Class[], notes: string[]}} report @param {Result} result */
export function learningReport(report, { job }) {
  return [
    headline(job.headline),
    part('How each class fared on tracks that were held out', classTable(report.classes)),
    notes(report.notes),
  ];
}

/** @param {Evaluation & {log: string, baseline?: Evaluation}} report @param {Result} result */
export function evaluationReport({ overall, classes, refused, log, baseline }, { job, signal }) {
  return [
    headline(job.headline),
    h(
      'div',
      'tiles plain',
      outcomeTiles(overall),
      overall.time &&
        tile('Transitions to verdict', figure(overall.time.mean.value), interval(overall.time.mean, figure)),
    ),
    refused > 0 &&
      h(
        'p',
        'notice warning',
        `A monitor would refuse ${counted(refused, 'row')}, whose action is missing or not the model’s.`,
      ),
    part('By class', classTable(classes)),
    baseline &&
      part(`Version ${job.inputs.baseline?.version ?? 'compared with'}, on the same log`, classTable(baseline.classes)),
    overall.tradeOff.length > 0 &&
      part('What one threshold for all classes would give', tradeOffChart(overall.tradeOff, signal)),
    h('p', 'footnote', `${counted(overall.tracks, 'track')} of `, named(log), '. Ranges are 95% confidence intervals.'),
  ];
}

/** @param {Class[]} classes */
function classTable(classes) {
  const rows = classes.map((row) => [
    h(
      'span',
      'summary',
      named(row.label),
      row.vouched === false && badge('too few tracks', 'warning'),
      row.inModel === false && badge('not in the model', 'warning'),
    ),
    count(row.tracks),
    shareBar(OUTCOMES.map(([name, tone]) => ({ name, tone, share: row[name].value }))),
    ...OUTCOMES.map(([name]) => [percent(row[name].value), h('small', 'hint', interval(row[name]))]),
  ]);
  return [
    h('div', 'tall', table(['Class', '#Tracks', 'Outcomes', '#Right', '#Wrong', '#Undecided'], rows)),
    h(
      'div',
      'legend',
      OUTCOMES.map(([name, tone]) => key('dot', tone, name)),
    ),
  ];
}

/** Thresholds crowd near 1, so they are spaced evenly. @param {TradeOff[]} points @param {AbortSignal} signal */
function tradeOffChart(points, signal) {
  return lineChart(
    {
      summary: 'The shares of right, wrong and undecided tracks at each threshold.',
      xLabel: 'threshold',
      xFormat: (i) => (points[i] ? nearOne(points[i].threshold) : ''),
      format: percent,
      scale: 'share',
      lines: OUTCOMES.map(([label, tone]) => ({ label, tone })),
    },
    [points.map((_, i) => i), ...OUTCOMES.map(([name]) => points.map((point) => point[name]))],
    signal,
  ).node;
}

/** Many nines are hard to count. @param {number} threshold */
function nearOne(threshold) {
  return threshold > 0.9999 && threshold < 1 ? `1 − ${figure(1 - threshold)}` : String(threshold);
}
