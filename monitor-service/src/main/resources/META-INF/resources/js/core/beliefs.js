// What a step or a detection says about the groups that a verdict can name.
import { seriesTone } from './palette.js';

/** @import { Believing, Outline } from './types.js' */

/** @param {Believing} event */
export function shares(event) {
  return event.groups ?? event.belief;
}

/** The likeliest group, and how far it has come from an even belief (0) to certainty (1). @param {Believing} event */
export function leader(event) {
  const entries = Object.entries(shares(event));
  const [name, belief] = entries.reduce((best, entry) => (entry[1] > best[1] ? entry : best));
  const even = 1 / entries.length;
  return { name, belief, lead: Math.max(0, (belief - even) / (1 - even)) };
}

/** @param {Outline} outline @param {string | null | undefined} group */
export function toneOf(outline, group) {
  return seriesTone(outline.groups.findIndex(({ name }) => name === group));
}

/** The threshold, if all groups have the same. @param {Outline} outline */
export function commonThreshold({ groups }) {
  return groups.every(({ threshold }) => threshold === groups[0].threshold) ? groups[0].threshold : null;
}
