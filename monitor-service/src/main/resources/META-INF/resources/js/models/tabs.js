// The tabs of a model's page. Each shows the report of one kind of job.
import { boundsReport } from '../reports/bounds.js';
import { detectabilityReport } from '../reports/detectability.js';
import { evaluationReport, learningReport } from '../reports/evaluation.js';
import { policyReport } from '../reports/policy.js';
import { reachReport } from '../reports/reach.js';
import { simulationReport } from '../reports/simulation.js';
import { askBounds, askEvaluation, askReach, askSimulation, askSynthesis } from './job-dialogs.js';

/** @import { Child } from '../core/dom.js' */
/** @import { Job, Outline } from '../core/types.js' */
/** @typedef {{job: Job, outline: Outline, signal: AbortSignal}} Result the outline is the policy's, where the job made or read one */
/**
 * @typedef {object} Tab
 * @property {string} id
 * @property {string} title
 * @property {string} kind
 * @property {string} job what a list calls its job
 * @property {(report: any, result: Result) => Child | Promise<Child>} draw
 * @property {{verb: string, offer: string, dialog: import('./job-dialogs.js').JobDialog}} [run]
 */

const synthesise = {
  verb: 'Synthesise',
  offer: 'Find out whether the candidates can be told apart, and by which actions.',
  dialog: askSynthesis,
};

/** @type {Tab[]} */
export const TABS = [
  {
    id: 'detectability',
    title: 'Detectability',
    kind: 'synthesis',
    job: 'Synthesis',
    draw: detectabilityReport,
    run: synthesise,
  },
  { id: 'policy', title: 'Policy', kind: 'synthesis', job: 'Synthesis', draw: policyReport, run: synthesise },
  { id: 'learning', title: 'Learning', kind: 'learn', job: 'Learning', draw: learningReport },
  {
    id: 'simulation',
    title: 'Simulation',
    kind: 'simulate',
    job: 'Simulation',
    draw: simulationReport,
    run: { verb: 'Simulate', offer: 'See how long a verdict takes, and how often it is wrong.', dialog: askSimulation },
  },
  {
    id: 'bounds',
    title: 'Error bounds',
    kind: 'bounds',
    job: 'Error bounds',
    draw: boundsReport,
    run: {
      verb: 'Compute',
      offer: 'See how fast the chance of a wrong guess falls with each transition.',
      dialog: askBounds,
    },
  },
  {
    id: 'evaluation',
    title: 'Evaluation',
    kind: 'evaluate',
    job: 'Evaluation',
    draw: evaluationReport,
    run: {
      verb: 'Evaluate',
      offer: 'Replay a labelled log, to see how the model fares on real tracks.',
      dialog: askEvaluation,
    },
  },
  {
    id: 'reach',
    title: 'Reach-avoid',
    kind: 'reach',
    job: 'Reach-avoid',
    draw: reachReport,
    run: {
      verb: 'Solve',
      offer: 'Find each state’s best chance of reaching a target before a forbidden set.',
      dialog: askReach,
    },
  },
];
