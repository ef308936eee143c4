// Says what the colours and marks of a map mean.
import { h } from '../core/dom.js';
import { toned } from '../core/palette.js';

/** @import { Child } from '../core/dom.js' */
/** @import { Site } from './site.js' */

/** @param {'dot' | 'ring' | 'area' | 'line' | 'arrow'} look @param {string} tone @param {Child} meaning */
export function key(look, tone, meaning) {
  return toned(h('span', '', h('span', `key ${look}`), meaning), tone);
}

/** @param {Site} site @param {Child} keys */
export function legend(site, keys) {
  const hasForbidden = [...site.places.values()].some(({ state }) => state.forbidden);
  return h(
    'div',
    'legend',
    keys,
    hasForbidden && h('span', '', h('span', { 'aria-hidden': 'true' }, '✕'), 'forbidden'),
  );
}
