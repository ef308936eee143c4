// Jobs, newest first, with the progress of those under way.
import { h, named, redrawing } from '../core/dom.js';
import { href } from '../core/route.js';
import { time } from '../ui/parts.js';
import { isActive, progress, statusBadge } from './jobs.js';
import { TABS } from './tabs.js';

/** @import { Job } from '../core/types.js' */

/** @param {boolean} inFull whether to name each job's model, and give its outcome or progress */
export function jobList(inFull) {
  const node = h('ul', 'items');
  /** @type {Map<string, ReturnType<typeof progress>>} */
  const bars = new Map();

  /** @param {Job} job */
  function item(job) {
    const { id, model, version, kind, created } = job;
    const tab = TABS.find((other) => other.kind === kind);
    const title = [tab?.job ?? kind, inFull && model && [' of ', named(model)]];
    if (inFull && isActive(job)) bars.set(id, progress(job));
    return h(
      'li',
      '',
      h(
        'div',
        '',
        model && version
          ? h('a', { href: href(['models', model, version], { tab: tab?.id, job: id }) }, title)
          : h('span', '', title),
        h(
          'span',
          'hint',
          version && `Version ${version}, `,
          time(created),
          inFull && (job.headline ?? job.reason) && ` · ${job.headline ?? job.reason}`,
        ),
        bars.get(id)?.node,
      ),
      statusBadge(job),
    );
  }

  const redraw = redrawing(node, (/** @type {Job[]} */ jobs) => {
    bars.clear();
    return jobs.length > 0 ? jobs.map(item) : h('li', 'hint', 'None yet.');
  });

  /** @param {Job[]} jobs */
  function show(jobs) {
    redraw(jobs.map((job) => ({ ...job, progress: undefined })));
    for (const job of jobs) bars.get(job.id)?.update(job);
  }
  return { node, show };
}
