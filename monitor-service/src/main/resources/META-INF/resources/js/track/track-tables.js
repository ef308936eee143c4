// A track in words: what decided it, and each of its steps.

import { h, named } from '../core/dom.js';
import { counted, figure, percent } from '../core/format.js';
import { beliefBar, detectionSummary } from '../ui/detections.js';
import { badge, table, time } from '../ui/parts.js';
import { empty } from '../ui/states.js';

/** @import { Detection, Outline, Step } from '../core/types.js' */

const MOST_ROWS = 300;

/** @param {Detection} [detection] */
export function evidenceTable(detection) {
  if (!detection) return empty('No verdict yet', 'Once there is one, the observations that weighed most appear here.');
  const { evidence = [], errorRate, errorRateUpper = 0 } = detection;
  const favoured = named(detection.verdict ?? detection.guess ?? '');
  if (evidence.length === 0)
    return empty('No observation stood out', ['None spoke for ', favoured, ' more than for the others.']);
  return [
    table(
      ['#No.', 'Move', 'Under', h('span', '', 'Weight for ', favoured)],
      evidence.map(({ seq, from, action, to, ratio = 1, proof }) => [
        seq,
        [named(from), ' → ', to === undefined ? 'the end' : named(to)],
        action && named(action),
        proof ? 'rules a rival out' : `${figure(ratio)} times as likely`,
      ]),
    ),
    errorRate !== undefined &&
      h(
        'p',
        'footnote',
        `On held-out data, ${percent(errorRate)} of other tracks were wrongly given this verdict (at most ${percent(errorRateUpper)}).`,
      ),
  ];
}

/** Newest first. @param {Outline} outline @param {Step[]} steps @param {Detection[]} detections */
export function stepTable(outline, steps, detections) {
  const rows = steps.slice(-MOST_ROWS).map((step, i, all) => {
    const advised = all[i - 1]?.step === step.step - 1 ? all[i - 1].action : null;
    const when = step.time ?? step.recorded;

    return [
      step.seq,
      when && time(when),
      advised !== null && named(advised),
      [
        step.applied !== undefined && named(step.applied),
        advised !== null && (step.applied ?? advised) !== advised && [' ', badge('not as advised', 'warning')],
      ],
      named(step.state),
      beliefBar(outline, step),
      h(
        'span',
        'summary',
        step.gap !== undefined && badge(`after a gap of ${counted(step.gap, 'observation')}`, 'muted'),
        detections.filter(({ seq }) => seq === step.seq).map((detection) => detectionSummary(outline, detection)),
      ),
    ];
  });
  return [
    table(['#No.', 'Time', 'Advised', 'Applied', 'Then seen in', 'Belief', 'Detection'], rows.reverse()),
    (steps.length > MOST_ROWS || steps[0].step > 0) &&
      h('p', 'footnote', `The latest ${counted(rows.length, 'step')}.`),
  ];
}
