// How a policy fared against simulated targets.
import { commonThreshold } from '../core/beliefs.js';
import { h, named } from '../core/dom.js';
import { count, counted, figure, percent } from '../core/format.js';
import { seriesTone } from '../core/palette.js';
import { joined, lineChart } from '../ui/chart.js';
import { interval, table, tile } from '../ui/parts.js';
import { headline, outcomeTiles, part } from './parts.js';

/** @import { Estimate, Outline, Spread } from '../core/types.js' */
/** @import { Result } from '../models/tabs.js' */
/** @typedef {{right: Estimate, wrong: Estimate, undecided: Estimate, transitions?: Spread, cost?: Spread}} Summary */
/** @typedef {Summary & {candidate: string, verdicts: Record<string, number>, noVerdict: number}} Row */
/** @typedef {{candidate: string, transitions: number[], belief: number[]}} Sample */

const MOST_COLUMNS = 8;

/** @param {Summary & {tracks: number, strategy: string, candidates: Row[], samples: Sample[]}} report @param {Result} result */
export function simulationReport(report, { job, outline, signal }) {
  const { transitions, cost } = report;
  const spreads = Object.entries({
    Transitions: transitions,
    Cost: cost?.mean.value === transitions?.mean.value ? undefined : cost,
  });
  return [
    headline(job.headline),
    h(
      'div',
      'tiles plain',
      transitions && tile('Transitions to verdict', figure(transitions.mean.value), interval(transitions.mean, figure)),
      outcomeTiles(report),
    ),
    part('Belief in the truth, on a few of the tracks', samplesChart(report.samples, outline, signal)),
    part('Verdicts', confusion(report.candidates, outline)),
    transitions &&
      part(
        'To a verdict',
        table(
          ['', '#Mean', '#Median', '#90% within', '#99% within', '#Most'],
          spreads.flatMap(([name, spread]) =>
            spread
              ? [[name, ...[spread.mean.value, spread.median, spread.p90, spread.p99, spread.max].map(figure)]]
              : [],
          ),
        ),
      ),
    h(
      'p',
      'footnote',
      `${counted(report.tracks, 'track')} under the ${report.strategy} strategy. Ranges are 95% confidence intervals.`,
    ),
  ];
}

/** @param {Sample[]} samples @param {Outline} outline @param {AbortSignal} signal */
function samplesChart(samples, outline, signal) {
  const threshold = commonThreshold(outline);
  const data = joined(samples.map(({ transitions, belief }) => [transitions, belief]));
  const lines = samples.map(({ candidate }, i) => ({
    label: candidate,
    tone: seriesTone(outline.groups.findIndex(({ members }) => members.includes(candidate))),
    unlisted: samples.findIndex((sample) => sample.candidate === candidate) < i,
  }));
  return lineChart(
    {
      summary: 'The belief in the true candidate on some simulated tracks.',
      xLabel: 'transitions',
      format: percent,
      scale: 'share',
      lines: [...lines, { label: 'threshold', tone: 'muted', dashed: true, unlisted: threshold === null }],
    },
    [...data, data[0].map(() => threshold)],
    signal,
  ).node;
}

/** @param {Row[]} rows @param {Outline} outline */
function confusion(rows, { groups }) {
  const isWide = groups.length > MOST_COLUMNS;
  return h(
    'div',
    'tall',
    table(
      [
        'Truth',
        ...(isWide ? ['#Right', '#Wrong'] : groups.map(({ name }) => `#Found ${name}`)),
        '#No verdict',
        '#Mean transitions',
      ],
      rows.map(({ candidate, verdicts, noVerdict, right, wrong, transitions }) => [
        named(candidate),
        ...(isWide
          ? [percent(right.value), percent(wrong.value)]
          : groups.map(({ name, members }) =>
              h(members.includes(candidate) ? 'strong' : 'span', '', count(verdicts[name])),
            )),
        count(noVerdict),
        transitions ? figure(transitions.mean.value) : '–',
      ]),
    ),
  );
}
