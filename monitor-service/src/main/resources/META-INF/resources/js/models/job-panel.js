// The body of a tab: an offer to run its job, the job's progress, or how it ended.
import { api, get, request } from '../core/api.js';
import { fill, h } from '../core/dom.js';
import { renewing } from '../core/poll.js';
import { go } from '../core/route.js';
import { isAdmin } from '../core/session.js';
import { button, complaint } from '../ui/forms.js';
import { time } from '../ui/parts.js';
import { empty, load } from '../ui/states.js';
import { faultInFile } from './excerpt.js';
import { isActive, progress } from './jobs.js';

/** @import { Job } from '../core/types.js' */
/** @import { Subject } from './model-page.js' */
/** @import { Tab } from './tabs.js' */

/** @param {Tab} tab @param {Subject} subject @param {AbortSignal} signal */
export function jobPanel(tab, subject, signal) {
  const node = h('div', 'stack panel');
  const { model, version } = subject.version;
  const renew = renewing(signal);
  let shown = '';
  /** @type {ReturnType<typeof progress> | undefined} */
  let bar;

  /** @param {string} suffix @param {string} [kind] */
  function runButton(suffix, kind) {
    const { run } = tab;
    // Only a new synthesis replaces the policy that was chosen.
    const started = () =>
      go(['models', model, version], { tab: tab.id, job: tab.kind === 'synthesis' ? undefined : subject.policy() });
    return run && isAdmin() && button(run.verb + suffix, () => run.dialog(subject, started), kind);
  }

  /** @param {Job | undefined} job @param {AbortSignal} own */
  function body(job, own) {
    if (!job)
      return empty(
        'Not run for this version',
        [tab.run?.offer, !isAdmin() && ' That takes an admin token.'],
        runButton('', 'primary'),
      );
    if (isActive(job)) return h('div', 'state', h('strong', '', `${tab.job} is under way`), (bar = progress(job)).node);
    const footer = h(
      'div',
      'row footer',
      h('span', 'hint', 'Run at ', time(job.created)),
      job.artefact && downloadButton(job),
      runButton(' again'),
    );
    if (job.status === 'cancelled')
      return empty('This job was cancelled', tab.run?.offer, runButton(' again', 'primary'));
    return [load(own, () => (job.status === 'done' ? report(job, own) : failure(job, own))), footer];
  }

  /** @param {Job} job @param {AbortSignal} own */
  async function report(job, own) {
    const policy = job.policy ?? job.inputs.model?.policy;
    const [found, outline] = await Promise.all([
      get(api(['jobs', job.id, 'report']), own),
      policy ? get(api(['policies', policy, 'outline']), own) : subject.outline,
    ]);
    return tab.draw(found, { job, outline, signal: own });
  }

  /** @param {Job | undefined} job */
  function show(job) {
    const state = `${job?.id} ${job && isActive(job)}`;
    if (state !== shown) {
      shown = state;
      fill(node, body(job, renew()));
    }
    if (job) bar?.update(job);
  }
  return { node, show };
}

/** Models were checked when they were uploaded, so a line is one of the log. @param {Job} job @param {AbortSignal} signal */
function failure({ id, reason = 'the job failed', line }, signal) {
  return faultInFile({ message: reason, line }, async () =>
    (await request(api(['jobs', id, 'inputs', 'log']), { signal })).blob(),
  );
}

/** A plain link would not carry the token. @param {Job} job */
function downloadButton({ id, artefact }) {
  const node = button(
    `Download ${artefact}`,
    async () => {
      try {
        const bytes = await (await request(api(['jobs', id, 'artefact']), {})).blob();
        // Typed as bytes, a report in HTML or SVG cannot be opened as a page of this origin.
        const url = URL.createObjectURL(bytes.slice(0, bytes.size, 'application/octet-stream'));
        h('a', { href: url, download: artefact }).click();
        URL.revokeObjectURL(url);
      } catch (problem) {
        node.after(complaint(/** @type {Error} */ (problem)));
      }
    },
    'quiet',
  );
  return node;
}
