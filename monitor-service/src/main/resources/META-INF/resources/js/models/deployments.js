// Deploys a policy to a monitor, and rolls a monitor back.
import { api, get, send } from '../core/api.js';
import { h, named } from '../core/dom.js';
import { go, href } from '../core/route.js';
import { isAdmin } from '../core/session.js';
import { ask, button, field, numberInput } from '../ui/forms.js';
import { badge, time } from '../ui/parts.js';

/** @import { Monitor, Version } from '../core/types.js' */

const MOST_REVISIONS = 8;
const KEEPING = 'Tracks that are under way keep the policy they began with.';
const USUAL = { seed: 0, idleSeconds: 1800, sensorErrorRate: 0, switchingRate: 0 };

/** @param {string} name @param {string} policy @param {typeof USUAL} settings */
function deploy(name, policy, { seed, idleSeconds, sensorErrorRate, switchingRate }) {
  return send('PUT', api(['monitors', name]), { policy, seed, idleSeconds, sensorErrorRate, switchingRate });
}

/** @param {Version} version @param {{policy?: string, detectable?: boolean}} synthesis @param {Monitor[]} monitors */
export function askDeploy({ model, version }, { policy = '', detectable }, monitors) {
  const suggested = monitors.find((monitor) => monitor.model === model)?.name ?? model;
  const name = h('input', { name: 'name', value: suggested, required: true, maxlength: 100, oninput: preset });
  const effect = h('p', 'notice');
  const inputs = {
    idleSeconds: numberInput('idleSeconds', 0, 1, 315_360_000),
    sensorErrorRate: numberInput('sensorErrorRate', 0, 0, 1, 'any'),
    switchingRate: numberInput('switchingRate', 0, 0, 1, 'any'),
  };
  const existing = () => monitors.find((monitor) => monitor.name === name.value.trim());

  function preset() {
    const current = existing();
    effect.textContent = current
      ? `This replaces ${current.model}, version ${current.version}. ${KEEPING}`
      : 'This starts a new monitor.';
    for (const input of Object.values(inputs))
      input.value = String((current ?? USUAL)[/** @type {keyof typeof USUAL} */ (input.name)]);
  }

  preset();
  ask(
    { title: `Deploy version ${version}`, verb: 'Deploy' },
    [
      field('Monitor', name, 'Observations name it in their monitor field.'),
      effect,
      !detectable && h('p', 'notice warning', 'This model is not detectable, so some tracks may never get a verdict.'),
      h(
        'details',
        '',
        h('summary', '', 'Sensors and idle time'),
        h(
          'div',
          'pair',
          field('Sensor error rate', inputs.sensorErrorRate, 'Chance that an observation is wrong.'),
          field('Switching rate', inputs.switchingRate, 'Chance that a target changes at a step.'),
          field('Idle after, in seconds', inputs.idleSeconds),
        ),
      ),
    ],
    async (values) => {
      const typed = Object.fromEntries(Object.keys(inputs).map((key) => [key, Number(values[key])]));
      await deploy(name.value.trim(), policy, { ...(existing() ?? USUAL), ...typed });
      go(['live', name.value.trim()]);
    },
  );
}

/** The revisions, newest first, of each monitor that applies a model. @param {string} model @param {Monitor[]} monitors @param {AbortSignal} signal @returns {Promise<Monitor[][]>} */
export function revisionsOf(model, monitors, signal) {
  const using = monitors.filter((monitor) => monitor.model === model);
  return Promise.all(
    using.map(
      async ({ name }) => (await get(api(['monitors', name, 'revisions'], { limit: MOST_REVISIONS }), signal)).items,
    ),
  );
}

/** @param {Monitor[][]} histories @param {() => void} changed */
export function deploymentList(histories, changed) {
  if (histories.length === 0) return h('p', 'hint', 'No monitor applies this model.');
  return histories.map(([current, ...earlier]) =>
    h(
      'ul',
      'items',
      h(
        'li',
        '',
        h(
          'div',
          '',
          h('a', { href: href(['live', current.name]) }, named(current.name)),
          h('span', 'hint', `Version ${current.version}, since `, time(current.deployed)),
        ),
        badge('Live', 'good'),
      ),
      earlier.map((revision) =>
        h(
          'li',
          '',
          h(
            'div',
            '',
            h(
              'span',
              '',
              revision.model === current.model ? 'Version' : [named(revision.model), ', version'],
              ` ${revision.version}`,
            ),
            h('span', 'hint', 'Deployed ', time(revision.deployed)),
          ),
          isAdmin() && revision.policy !== current.policy && button('Roll back', () => askRollBack(revision, changed)),
        ),
      ),
    ),
  );
}

/** @param {Monitor} revision @param {() => void} changed */
function askRollBack(revision, changed) {
  ask(
    {
      title: ['Roll back ', named(revision.name)],
      verb: 'Roll back',
      lead: [
        'New tracks will use ',
        named(revision.model),
        `, version ${revision.version}, with the settings it had. ${KEEPING}`,
      ],
    },
    null,
    () => deploy(revision.name, revision.policy, revision).then(changed),
  );
}
