// The curves that bound the error.
import { h } from '../core/dom.js';
import { count, figure } from '../core/format.js';
import { SERIES_COUNT, seriesTone } from '../core/palette.js';
import { lineChart } from '../ui/chart.js';
import { headline, part } from './parts.js';

/** @import { Result } from '../models/tabs.js' */
/** @typedef {{candidates: string[], decay: number, coefficients: number[]}} Pair */

/** Below this a curve is of no interest, and zero has no place on a log scale. */
const FLOOR = 1e-18;

/** @param {{error: number, decay: number, lower: number[], upper: number[], pairs: Pair[]}} report @param {Result} result */
export function boundsReport({ error, decay, lower, upper, pairs }, { job, signal }) {
  const slowest = [...pairs].sort((a, b) => b.decay - a.decay).slice(0, SERIES_COUNT);
  /** @param {string} summary @param {import('../ui/chart.js').Line[]} lines @param {number[][]} curves */
  const chart = (summary, lines, curves) =>
    lineChart(
      { summary, lines, xLabel: 'transitions', format: figure, scale: 'log' },
      [upper.map((_, i) => i), ...curves.map((curve) => curve.map((value) => (value > FLOOR ? value : null)))],
      signal,
    ).node;
  return [
    headline(job.headline),
    part(
      'The chance that the likeliest candidate is the wrong one',
      chart(
        'Upper and lower bounds on the error.',
        [
          { label: 'at most', tone: 'series-1' },
          { label: 'at least', tone: 'series-0' },
          { label: 'wanted', tone: 'muted', dashed: true },
        ],
        [upper, lower, upper.map(() => error)],
      ),
      h(
        'p',
        'footnote',
        `In the long run, each transition multiplies the upper bound by ${Number(decay.toPrecision(6))}.`,
      ),
    ),
    part(
      'How alike each pair still looks',
      chart(
        'The Bhattacharyya coefficient of each pair.',
        slowest.map(({ candidates }, i) => ({ label: candidates.join(' and '), tone: seriesTone(i) })),
        slowest.map(({ coefficients }) => coefficients),
      ),
      h(
        'p',
        'footnote',
        'Bhattacharyya coefficients',
        pairs.length > slowest.length ? `, for the slowest ${slowest.length} of ${count(pairs.length)} pairs.` : '.',
      ),
    ),
  ];
}
