// A track's belief over time, against the threshold.
import { commonThreshold, shares, toneOf } from '../core/beliefs.js';
import { percent } from '../core/format.js';
import { SERIES_COUNT } from '../core/palette.js';
import { lineChart } from '../ui/chart.js';

/** @import { Detection, Outline, Step } from '../core/types.js' */

/** @param {Outline} outline @param {Step[]} first the steps so far @param {AbortSignal} signal */
export function beliefChart(outline, first, signal) {
  const groups = mostBelieved(outline, first);
  const common = commonThreshold(outline);
  const levels =
    common === null
      ? groups.map(({ name, threshold }) => ({ label: `threshold of ${name}`, tone: toneOf(outline, name), threshold }))
      : [{ label: 'threshold', tone: 'muted', threshold: common }];
  const chart = lineChart(
    {
      summary: 'The belief in each candidate after each observation. The table of steps has the same in words.',
      xLabel: 'observation',
      format: percent,
      scale: 'share',
      lines: [
        ...levels.map((level) => ({ ...level, dashed: true })),
        ...groups.map(({ name }) => ({ label: name, tone: toneOf(outline, name) })),
        { label: 'weighed most', tone: 'text', dots: true },
      ],
    },
    [[]],
    signal,
  );

  /** @param {Step[]} steps @param {Detection} [detection] whose evidence is marked */
  function show(steps, detection) {
    const marked = new Set(detection?.evidence?.map(({ seq }) => seq));
    const favoured = detection?.verdict ?? detection?.guess ?? '';
    chart.update([
      steps.map(({ seq }) => seq),
      ...levels.map(({ threshold }) => steps.map(() => threshold)),
      ...groups.map(({ name }) => steps.map((step) => shares(step)[name])),
      steps.map((step) => (marked.has(step.seq) ? shares(step)[favoured] : null)),
    ]);
  }
  return { node: chart.node, show };
}

/** As many groups as there are colours. @param {Outline} outline @param {Step[]} steps */
function mostBelieved({ groups }, steps) {
  const peaks = new Map(groups.map(({ name }) => [name, Math.max(...steps.map((step) => shares(step)[name]))]));
  const kept = [...groups].sort((a, b) => Number(peaks.get(b.name)) - Number(peaks.get(a.name))).slice(0, SERIES_COUNT);
  return groups.filter((group) => kept.includes(group));
}
