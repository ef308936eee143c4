// One monitor as it runs.
import { api, find, get } from '../core/api.js';
import { commonThreshold } from '../core/beliefs.js';
import { h, listed, named, redrawing } from '../core/dom.js';
import { count, percent } from '../core/format.js';
import { poll, sleep } from '../core/poll.js';
import { currentRoute, go, href, remember } from '../core/route.js';
import { groupChip } from '../ui/detections.js';
import { select } from '../ui/forms.js';
import { badge, heading } from '../ui/parts.js';
import { empty, trouble } from '../ui/states.js';
import { feedCard } from './feed-card.js';
import { rates } from './rates.js';
import { simulationButton } from './simulation-button.js';
import { tracksCard } from './tracks-card.js';

/** @import { Route } from '../core/route.js' */
/** @import { Monitor, Outline, Status } from '../core/types.js' */

const MOST_NAMED = 5;

/** @param {Route} route @param {AbortSignal} signal */
export async function livePage({ path, query }, signal) {
  /** @type {Monitor[]} */
  const monitors = (await get(api(['monitors']), signal)).items;
  if (monitors.length === 0) return noMonitors(signal);
  const name = path[1] ?? monitors[0].name;
  const monitor = monitors.find((other) => other.name === name);
  if (!monitor)
    return empty(
      'There is no such monitor',
      'It may have been deleted.',
      h('a', { class: 'button', href: href(['live']) }, 'See the others'),
    );
  remember(['live', name], query);
  /** @type {Outline} */
  const outline = await get(api(['policies', monitor.policy, 'outline']), signal);
  await known(name, signal);
  const status = watchStatus(monitor, signal);
  return h(
    'div',
    'page live',
    heading({
      title: named(name),
      beside: [
        status.badge,
        monitor.model &&
          h(
            'a',
            { class: 'hint', href: href(['models', monitor.model, monitor.version]) },
            'model ',
            named(monitor.model),
            `, version ${monitor.version}`,
          ),
      ],
      lead: question(outline),
      actions: [
        simulationButton(name, signal),
        monitors.length > 1 &&
          select(
            {
              'aria-label': 'Monitor',
              onchange: (/** @type {{target: HTMLSelectElement}} */ { target }) => go(['live', target.value]),
            },
            monitors.map((other) => [other.name]),
            name,
          ),
      ],
    }),
    status.trouble,
    status.rates,
    h('div', 'columns', tracksCard(name, outline, signal), feedCard(name, outline, query, signal)),
  );
}

/** A monitor that was just deployed takes a moment to reach the monitor service. @param {string} name @param {AbortSignal} signal */
async function known(name, signal) {
  for (let tries = 0; tries < 20 && !(await find(api(['monitors', name, 'status']), signal)); tries++)
    await sleep(500, signal);
}

/** @param {Monitor} monitor @param {AbortSignal} signal */
function watchStatus({ name, revision }, signal) {
  const connection = trouble();
  const gauges = rates(name, signal);
  const state = h('span');
  const showState = redrawing(state, (/** @type {Parameters<typeof badge>} */ look) => badge(...look));
  /** @param {Error | null} problem */
  function report(problem) {
    connection.report(problem);
    if (problem) showState(['No answer', 'bad']);
  }
  poll({ millis: 1000, signal, report }, async () => {
    /** @type {Status} */
    const status = await get(api(['monitors', name, 'status']), signal);
    // A new deployment may have another map and other candidates.
    if (status.revision > revision) go(['live', name], currentRoute().query);
    showState(status.ready ? ['Monitoring', 'good'] : [`Not ready: ${status.reason}`, 'warning']);
    gauges.update(status);
  });
  return { badge: state, trouble: connection.node, rates: gauges.node };
}

/** What this monitor is for, in its own names. @param {Outline} outline */
function question(outline) {
  const { groups } = outline;
  const threshold = commonThreshold(outline);
  return [
    h(
      'strong',
      '',
      groups.length > MOST_NAMED
        ? `Which of ${count(groups.length)} behaviours does each target follow?`
        : [
            'Is each target ',
            listed(
              groups.map(({ name }) => groupChip(outline, name)),
              'or',
            ),
            '?',
          ],
    ),
    ' Discern weighs every move',
    outline.actionCount > 1 && ', advises the action that tells soonest,',
    ` and raises a detection once it is ${threshold === null ? 'sure enough' : `${percent(threshold)} sure`}.`,
  ];
}

/** Waits for the first monitor, which the demo deploys just after it starts. @param {AbortSignal} signal */
function noMonitors(signal) {
  poll({ millis: 2000, signal }, async () => (await get(api(['monitors']), signal)).items.length > 0 && go(['live']));
  return empty(
    'Nothing is being monitored yet',
    'Discern tells which behaviour a tracked target follows, and what to do next to find out soonest. Start from a model of the behaviours, or from a labelled log.',
    h('a', { class: 'button primary', href: href(['models']) }, 'Add a model'),
  );
}
