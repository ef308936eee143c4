// Submitting, following and cancelling jobs.
import { api, get, Problem, send } from '../core/api.js';
import { h } from '../core/dom.js';
import { capitalised, percent } from '../core/format.js';
import { sleep } from '../core/poll.js';
import { isAdmin } from '../core/session.js';
import { button, complaint } from '../ui/forms.js';
import { badge } from '../ui/parts.js';

/** @import { Job } from '../core/types.js' */

/** @type {Record<string, Parameters<typeof badge>[1]>} */
const STATUS_TONES = { done: 'good', failed: 'bad', running: 'warning' };

/** @param {string} kind @param {object} inputs @param {object} [options] @param {string} [saveAs] @returns {Promise<Job>} */
export function submit(kind, inputs, options = {}, saveAs = undefined) {
  return send('POST', api(['jobs']), { kind, inputs, options, saveAs });
}

/** Stores a log, as the input of a job. @param {File} file */
export async function storeLog(file) {
  return { file: (await send('POST', api(['files'], { name: file.name }), file)).id };
}

/** @param {Job} job */
export function isActive({ status }) {
  return status === 'queued' || status === 'running';
}

/** @param {Job} job */
export function cancel({ id }) {
  return send('POST', api(['jobs', id, 'cancel']));
}

/** The job once it is done; any other end throws. @param {Job} job @param {(job: Job) => void} progressed @param {AbortSignal} signal */
export async function finished(job, progressed, signal) {
  while (isActive(job)) {
    progressed(job);
    await sleep(400, signal);
    job = await get(api(['jobs', job.id]), signal);
  }
  if (job.status !== 'done') throw new Problem(400, job.reason ?? 'the job was cancelled', job.line);
  return job;
}

/** @param {Job} job */
export function statusBadge({ status }) {
  return badge(capitalised(status), STATUS_TONES[status] ?? 'muted');
}

/** A bar that is moved in place, so that its button keeps the focus. @param {Job} first @param {boolean} [cancellable] */
export function progress(first, cancellable = true) {
  const bar = h('progress', { 'aria-label': 'Progress' });
  const words = h('span', 'hint');
  const stop = button('Cancel job', () => cancel(first).catch((problem) => node.append(complaint(problem))));
  const node = h('div', 'progress', h('div', '', words, bar), cancellable && isAdmin() && stop);
  /** @param {Job} job */
  function update({ status, progress: now }) {
    const stage = status === 'queued' ? 'Waiting for a solver' : capitalised(now?.stage ?? 'starting');
    words.textContent = now?.fraction ? `${stage}: ${percent(Math.round(100 * now.fraction) / 100)}` : `${stage}…`;
    if (now?.fraction) bar.value = now.fraction;
    else bar.removeAttribute('value');
  }
  update(first);
  return { node, update };
}
