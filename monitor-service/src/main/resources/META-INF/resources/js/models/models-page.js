// All models, and the way in for a new one.
import { api, get } from '../core/api.js';
import { h, listed, named, redrawing } from '../core/dom.js';
import { count } from '../core/format.js';
import { poll } from '../core/poll.js';
import { href } from '../core/route.js';
import { isAdmin } from '../core/session.js';
import { card, heading, table, time } from '../ui/parts.js';
import { empty, trouble } from '../ui/states.js';
import { jobList } from './job-list.js';
import { dropZone } from './upload.js';

/** @import { Monitor, Version } from '../core/types.js' */
/** @typedef {{models: Array<{name: string, latest: Version}>, monitors: Monitor[]}} Catalogue */

const MOST_NAMED = 4;
const RECENT_JOBS = 6;

/** @param {AbortSignal} signal */
export async function modelsPage(signal) {
  const models = h('div', 'card');
  const showModels = redrawing(models, modelTable);
  const jobs = jobList(true);
  const recent = card({ title: 'Recent jobs' }, jobs.node);
  const connection = trouble();

  async function refresh() {
    const lists = [api(['models']), api(['monitors']), api(['jobs'], { limit: RECENT_JOBS })].map((url) =>
      get(url, signal),
    );
    const [found, monitors, latest] = (await Promise.all(lists)).map(({ items }) => items);
    showModels({ models: found, monitors });
    jobs.show(latest);
    recent.hidden = latest.length === 0;
  }

  await refresh();
  poll({ millis: 2000, signal, report: connection.report }, refresh);
  return h(
    'div',
    'page narrow',
    heading({
      title: 'Models',
      lead: 'A model says how each candidate behaves. Discern checks that they can be told apart, and finds the policy that does so soonest.',
    }),
    connection.node,
    isAdmin() && dropZone(),
    models,
    recent,
  );
}

/** @param {Catalogue} catalogue */
function modelTable({ models, monitors }) {
  if (models.length === 0) {
    return empty(
      'No models yet',
      isAdmin()
        ? ['To try one, run ', h('code', '', 'discern example intruder > park.json'), ' and drop the file above.']
        : 'Adding one takes an admin token.',
    );
  }
  return table(
    ['Model', 'Candidates', '#States', '#Version', 'Uploaded', 'Monitored by'],
    models.map(({ name, latest: { candidates, stateCount, version, created } }) => [
      h('a', { href: href(['models', name]) }, named(name)),
      candidates.length > MOST_NAMED ? count(candidates.length) : listed(candidates.map(named), 'and'),
      count(stateCount),
      version,
      time(created),
      listed(
        monitors
          .filter(({ model }) => model === name)
          .map((monitor) => h('a', { href: href(['live', monitor.name]) }, named(monitor.name))),
        'and',
      ),
    ]),
  );
}
