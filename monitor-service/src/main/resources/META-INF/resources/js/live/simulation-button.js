// Starts and stops a monitor's simulated targets.
import { api, get, send } from '../core/api.js';
import { h, redrawing } from '../core/dom.js';
import { counted } from '../core/format.js';
import { poll } from '../core/poll.js';
import { isAdmin } from '../core/session.js';
import { ask, button, complaint, field, numberInput } from '../ui/forms.js';

/** @typedef {{running: boolean, targets?: number}} Simulation */

/** @param {string} monitor @param {AbortSignal} signal */
export function simulationButton(monitor, signal) {
  const url = api(['monitors', monitor, 'simulation']);
  const node = h('span', 'row');
  const show = redrawing(node, (/** @type {Simulation} */ { running, targets = 0 }) => [
    running && h('span', 'hint', counted(targets, 'simulated target')),
    isAdmin() && (running ? button('Stop targets', stop) : button('Simulate targets', start)),
  ]);

  function start() {
    ask(
      {
        title: 'Simulate targets',
        verb: 'Start',
        lead: 'Each follows one of the candidates, whose name ends its own. Their detections are real ones, which everything that reads this monitor will see.',
      },
      h(
        'div',
        'pair',
        field('Targets', numberInput('targets', 24, 1, 100_000)),
        field('Milliseconds between moves', numberInput('interval', 600, 0, 60_000)),
      ),
      async ({ targets, interval }) =>
        show(await send('PUT', url, { targets: Number(targets), intervalMillis: Number(interval) })),
    );
  }

  function stop() {
    send('DELETE', url).then(
      () => show({ running: false }),
      (problem) => node.prepend(complaint(problem)),
    );
  }

  poll({ millis: 3000, signal }, async () => show(await get(url, signal)));
  return node;
}
