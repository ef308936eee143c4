// How a detection and a belief read, wherever they appear.
import { leader, shares, toneOf } from '../core/beliefs.js';
import { h, named } from '../core/dom.js';
import { percent } from '../core/format.js';
import { badge, chip, shareBar } from './parts.js';

/** @import { Believing, Detection, Outline } from '../core/types.js' */

/** A smaller lead is only rounding. */
const EVEN = 1e-4;

/** @param {Outline} outline @param {Believing} event */
export function beliefBar(outline, event) {
  const parts = Object.entries(shares(event)).map(([name, share]) => ({ name, share, tone: toneOf(outline, name) }));
  const { name, belief, lead } = leader(event);
  return h(
    'span',
    'summary',
    shareBar(parts),
    h('span', 'hint', lead < EVEN ? 'even' : [named(name), ` ${percent(belief)}`]),
  );
}

/** @param {Outline} outline @param {string} group */
export function groupChip(outline, group) {
  return chip(group, toneOf(outline, group));
}

/** @param {Outline} outline @param {Detection} detection */
export function detectionSummary(outline, detection) {
  const { kind, verdict, guess, reason } = detection;
  if (kind === 'unexplained') return h('span', 'summary', badge('Unexplained', 'warning'), h('span', 'hint', reason));
  if (kind === 'closed') {
    const outcome = verdict
      ? ['as ', named(verdict)]
      : ['undecided', guess && [', ', named(guess), ` at ${percent(shares(detection)[guess])}`]];
    return h('span', 'summary', badge(reason === 'idle' ? 'Went idle' : 'Ended', 'muted'), h('span', 'hint', outcome));
  }
  const group = verdict ?? '';
  return h(
    'span',
    'summary',
    kind === 'revised' && badge('Revised', 'warning'),
    groupChip(outline, group),
    h('span', 'hint', percent(shares(detection)[group])),
  );
}
