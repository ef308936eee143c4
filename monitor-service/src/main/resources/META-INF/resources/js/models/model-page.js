// One version of a model, with what has been found out about it.
import { api, get } from '../core/api.js';
import { h, listed, named, redrawing } from '../core/dom.js';
import { count, counted } from '../core/format.js';
import { poll } from '../core/poll.js';
import { href } from '../core/route.js';
import { isAdmin } from '../core/session.js';
import { button } from '../ui/forms.js';
import { badge, card, heading, time } from '../ui/parts.js';
import { trouble } from '../ui/states.js';
import { askDeploy, deploymentList, revisionsOf } from './deployments.js';
import { jobList } from './job-list.js';
import { jobPanel } from './job-panel.js';
import { TABS } from './tabs.js';
import { dropZone } from './upload.js';

/** @import { Route } from '../core/route.js' */
/** @import { Job, Monitor, Outline, Version } from '../core/types.js' */
/** @typedef {{version: Version, versions: Version[], outline: Outline, policy: () => string | undefined}} Subject */

const MOST_NAMED = 5;
const MOST_JOBS = 30;

/** @param {Route} route @param {AbortSignal} signal */
export async function modelPage({ path: [, name, asked], query }, signal) {
  /** @type {Version[]} */
  const versions = (await get(api(['models', name, 'versions']), signal)).items;
  const path = ['models', name, 'versions', asked ?? versions[0].version];
  const [version, outline, firstJobs] = await Promise.all([
    get(api(path), signal),
    get(api([...path, 'outline']), signal),
    jobsOf(name, signal),
  ]);
  /** @type {{jobs: Job[], monitors: Monitor[]}} */
  const now = { jobs: firstJobs, monitors: [] };
  /** The job of a kind that the address names, or else this version's newest. @param {(job: Job) => boolean} fits */
  function chosen(fits) {
    const fitting = now.jobs.filter((job) => job.version === version.version && fits(job));
    return fitting.find(({ id }) => id === query.job) ?? fitting[0];
  }
  const synthesis = () => chosen(({ policy }) => policy !== undefined);
  const tabs = TABS.filter(({ kind, run }) =>
    version.candidates.length > 1 ? run || chosen((job) => job.kind === kind) : kind === 'reach',
  );
  const tab = tabs.find(({ id }) => id === query.tab) ?? tabs[0];
  const panel = jobPanel(tab, { version, versions, outline, policy: () => synthesis()?.policy }, signal);
  const deploy = button('Deploy', () => askDeploy(version, synthesis(), now.monitors), 'primary');
  const deployments = h('div', 'stack tight');
  const showDeployments = redrawing(deployments, (/** @type {Monitor[][]} */ histories) =>
    deploymentList(histories, refresh),
  );
  const jobs = jobList(false);
  const connection = trouble();

  async function refresh() {
    [now.jobs, { items: now.monitors }] = await Promise.all([jobsOf(name, signal), get(api(['monitors']), signal)]);
    panel.show(chosen(({ kind }) => kind === tab.kind));
    jobs.show(now.jobs.slice(0, MOST_JOBS));
    deploy.disabled = !synthesis();
    deploy.title = deploy.disabled ? 'Synthesise a policy first' : '';
    showDeployments(await revisionsOf(name, now.monitors, signal));
  }

  await refresh();
  poll({ millis: 1000, signal, report: connection.report }, refresh);
  const tabLinks = tabs.map(({ id, title }) =>
    h(
      'a',
      {
        href: href(['models', name, version.version], { tab: id, job: query.job }),
        'aria-current': id === tab.id && 'page',
      },
      title,
    ),
  );
  return h(
    'div',
    'page model',
    heading({
      title: named(name),
      back: [href(['models']), 'Models'],
      beside: badge(`Version ${version.version}`, 'muted'),
      lead: facts(version),
      actions: isAdmin() && version.candidates.length > 1 && deploy,
    }),
    connection.node,
    h(
      'div',
      'columns',
      h('section', 'card', h('nav', { class: 'tabs', 'aria-label': 'Results' }, tabLinks), panel.node),
      h(
        'aside',
        'stack',
        card({ title: 'Deployments' }, deployments),
        card({ title: 'Versions' }, versionList(versions, version, tab.id), isAdmin() && dropZone(name)),
        card({ title: 'Jobs' }, jobs.node),
      ),
    ),
  );
}

/** @param {string} model @param {AbortSignal} signal @returns {Promise<Job[]>} */
async function jobsOf(model, signal) {
  return (await get(api(['jobs'], { model }), signal)).items;
}

/** @param {Version} version */
function facts({ candidates, stateCount, actionCount, transitionCount }) {
  const sizes = `${counted(stateCount, 'state')}, ${counted(actionCount, 'action')} and ${counted(transitionCount, 'transition')}.`;
  if (candidates.length === 1) return `A single MDP, with ${sizes} Detection takes two candidates or more.`;
  return [
    candidates.length > MOST_NAMED
      ? `${count(candidates.length)} candidates`
      : [
          'Candidates ',
          listed(
            candidates.map((name) => h('strong', '', named(name))),
            'and',
          ),
        ],
    `, over ${sizes}`,
  ];
}

/** @param {Version[]} versions @param {Version} shown @param {string} tab */
function versionList(versions, shown, tab) {
  return h(
    'ul',
    'items',
    versions.map(({ model, version, created, stateCount }) =>
      h(
        'li',
        '',
        h(
          'div',
          '',
          version === shown.version
            ? h('strong', '', `Version ${version}`)
            : h('a', { href: href(['models', model, version], { tab }) }, `Version ${version}`),
          h('span', 'hint', `${counted(stateCount, 'state')}, `, time(created)),
        ),
        version === shown.version && badge('Shown', 'muted'),
      ),
    ),
  );
}
