// What a policy advises in each state.
import { fill, h, listed, named } from '../core/dom.js';
import { SERIES_COUNT, seriesTone } from '../core/palette.js';
import { renewing } from '../core/poll.js';
import { key } from '../map/legend.js';
import { siteMap } from '../map/site-map.js';
import { siteOf } from '../map/site.js';
import { select } from '../ui/forms.js';
import { stateTable } from '../ui/parts.js';
import { beside, cutNote, headline } from './parts.js';

/** @import { Outline, State } from '../core/types.js' */
/** @import { Result } from '../models/tabs.js' */
/** @import { Site } from '../map/site.js' */
/** @typedef {(state: State) => string[]} Advice */

/** @param {{strategy: string}} report @param {Result} result */
export function policyReport({ strategy }, { outline, signal }) {
  const site = siteOf(outline);
  const leanings = [...new Set(outline.states.flatMap(({ leaning = {} }) => Object.keys(leaning)))];
  const place = h('div');
  const renew = renewing(signal);

  /** @param {string} group that the belief leans to, or none for the prior */
  function show(group) {
    /** @type {Advice} */
    const advice = ({ leaning = {}, advice: usual = [] }) => (Object.hasOwn(leaning, group) ? leaning[group] : usual);
    const choosersFirst = [...outline.states].sort((a, b) => Number(hasChoice(b)) - Number(hasChoice(a)));
    fill(
      place,
      beside(
        site && adviceMap(site, outline, advice, renew()),
        stateTable(['State', 'Advised', 'Instead of'], choosersFirst, (state) => [
          named(state.name),
          listed(advice(state).map(named), 'or'),
          h(
            'span',
            'hint',
            listed((state.actions ?? []).filter((action) => !advice(state).includes(action)).map(named), 'or'),
          ),
        ]),
      ),
    );
  }

  show('');
  const beliefs = [['', 'At the prior'], ...leanings.map((group) => [group, `When ${group} is 90% likely`])];
  return [
    headline(
      `The ${strategy} policy’s action in each state, while no candidate is ruled out. Where it has several, it draws one.`,
    ),
    leanings.length > 0 &&
      h(
        'div',
        'row',
        select(
          {
            'aria-label': 'Belief',
            onchange: (/** @type {{target: HTMLSelectElement}} */ { target }) => show(target.value),
          },
          beliefs,
        ),
      ),
    place,
    cutNote(outline.states.length, outline.stateCount),
  ];
}

/** @param {State} state */
function hasChoice({ actions = [] }) {
  return actions.length > 1;
}

/** @param {Site} site @param {Outline} outline @param {Advice} advice @param {AbortSignal} signal */
function adviceMap(site, { states }, advice, signal) {
  const words = (/** @type {State} */ state) => advice(state).join(' / ');
  const kinds = [...new Set(states.filter(hasChoice).map(words))];
  const toneOf = (/** @type {string} */ kind) =>
    seriesTone(kinds.indexOf(kind) < SERIES_COUNT ? kinds.indexOf(kind) : -1);
  const map = siteMap(
    site,
    {
      summary: 'The advised actions on the map. The table has the same in words.',
      tint: (state) => (hasChoice(state) ? { tone: toneOf(words(state)), strength: 1, text: words(state) } : null),
      describe: (state) => h('span', '', listed(advice(state).map(named), 'or')),
      keys: [
        kinds.slice(0, SERIES_COUNT).map((kind) => key('dot', toneOf(kind), named(kind))),
        kinds.length > SERIES_COUNT && key('dot', 'undecided', 'others'),
        !states.every(hasChoice) && key('area', 'undecided', 'nothing to choose'),
      ],
    },
    signal,
  );
  return map.node;
}
