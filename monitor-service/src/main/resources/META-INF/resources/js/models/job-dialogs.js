// Asks for the options of each kind of job, and submits it.
import { h } from '../core/dom.js';
import { ask, field, numberInput, select } from '../ui/forms.js';
import { storeLog, submit } from './jobs.js';
import { columnsField, names, number, pairs, textInput } from './option-fields.js';

/** @import { Job } from '../core/types.js' */
/** @import { Subject } from './model-page.js' */
/** @typedef {(subject: Subject, started: (job: Job) => void) => void} JobDialog */

/** @param {Subject} subject */
function itself({ version: { model, version } }) {
  return { model: { model, version } };
}

/** The policy holds the model with the options that it was made with. @param {Subject} subject */
function asSynthesised(subject) {
  const policy = subject.policy();
  return policy ? { model: { policy } } : itself(subject);
}

/** @type {JobDialog} */
export function askSynthesis(subject, started) {
  const [first, second] = subject.version.candidates;
  ask(
    { title: 'Synthesise a policy', verb: 'Synthesise', lead: 'What you leave empty is as the model says.' },
    [
      h(
        'div',
        'pair',
        field(
          'Strategy',
          select({ name: 'strategy' }, [
            ['fast', 'Fast: by the belief'],
            ['uniform', 'Uniform: the paper’s'],
          ]),
        ),
        field('Threshold', numberInput('threshold', '', 0.5, 1, 'any'), 'Such as 0.98.'),
        field('Prior', textInput('prior', `${first}=0.9`)),
        field('Start state', textInput('initial', subject.outline.states[0].name)),
      ),
      field('Groups', textInput('groups', `benign=${first}; hostile=${second}`), 'A verdict then names the group.'),
      field('Forbidden states', textInput('avoid', ''), 'States or labels, with commas between.'),
    ],
    async ({ strategy, threshold, prior, initial, groups, avoid }) =>
      started(
        await submit('synthesis', itself(subject), {
          strategy,
          threshold: number(threshold),
          prior: pairs(prior, number),
          initial: initial.trim() ? { [initial.trim()]: 1 } : undefined,
          groups: pairs(groups, (members) => names(members), ';'),
          avoid: names(avoid),
        }),
      ),
  );
}

/** @type {JobDialog} */
export function askSimulation(subject, started) {
  ask(
    { title: 'Simulate the policy', verb: 'Simulate', lead: 'This runs offline, and raises no detections.' },
    h(
      'div',
      'pair',
      field('Tracks', numberInput('tracks', 6000, 1, 10_000_000)),
      field('Seed', numberInput('seed', 0, 0, 1e15)),
    ),
    async ({ tracks, seed }) =>
      started(await submit('simulate', asSynthesised(subject), { tracks: number(tracks), seed: number(seed) })),
  );
}

/** @type {JobDialog} */
export function askBounds(subject, started) {
  ask(
    { title: 'Bound the error', verb: 'Compute', lead: 'The bounds are exact, and hold for the uniform strategy.' },
    h(
      'div',
      'pair',
      field('Transitions to show', numberInput('horizon', 200, 1, 100_000)),
      field('Wanted error, in %', numberInput('error', 2, 1e-9, 99, 'any')),
    ),
    async ({ horizon, error }) =>
      started(await submit('bounds', asSynthesised(subject), { horizon: number(horizon), error: Number(error) / 100 })),
  );
}

/** @type {JobDialog} */
export function askEvaluation(subject, started) {
  const { model, version } = subject.version;
  const log = h('input', { type: 'file', required: true });
  const others = subject.versions
    .filter((other) => other.version !== version)
    .map((other) => [String(other.version), `Version ${other.version}`]);
  ask(
    {
      title: 'Evaluate on a log',
      verb: 'Evaluate',
      lead: 'Use labelled tracks that the model was not learned from. This raises no detections.',
    },
    [
      field('Log', log),
      columnsField(),
      others.length > 0 && field('Compare with', select({ name: 'baseline' }, [['', 'Nothing'], ...others])),
    ],
    async ({ columns, baseline }, signal) => {
      const options = { columns: pairs(columns) };
      const inputs = {
        ...asSynthesised(subject),
        log: await storeLog(/** @type {FileList} */ (log.files)[0]),
        baseline: baseline ? { model, version: Number(baseline) } : undefined,
      };
      signal.throwIfAborted();
      started(await submit('evaluate', inputs, options));
    },
  );
}

/** @type {JobDialog} */
export function askReach(subject, started) {
  const { candidates, states } = subject.outline;
  const example = states.find(({ labels }) => labels)?.labels?.[0] ?? states[states.length - 1].name;
  ask(
    { title: 'Reach a target', verb: 'Solve', lead: 'Name states or labels, with commas between.' },
    h(
      'div',
      'pair',
      field('Target', textInput('target', example, true)),
      field('Avoid', textInput('avoid', '')),
      field('Within steps', numberInput('horizon', '', 0, 1e9), 'Empty for no limit.'),
      candidates.length > 1 &&
        field(
          'Candidate',
          select(
            { name: 'candidate' },
            candidates.map((name) => [name]),
          ),
        ),
    ),
    async ({ target, avoid, horizon, candidate }) =>
      started(
        await submit('reach', itself(subject), {
          target: names(target),
          avoid: names(avoid),
          horizon: number(horizon),
          candidate,
        }),
      ),
  );
}
