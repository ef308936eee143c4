// Whether a model is detectable, and why, drawn on its map.
import { h } from '../core/dom.js';
import { capitalised } from '../core/format.js';
import { radius } from '../map/ground.js';
import { key } from '../map/legend.js';
import { arrow } from '../map/pen.js';
import { siteMap } from '../map/site-map.js';
import { siteOf } from '../map/site.js';
import { badge } from '../ui/parts.js';
import { beside, headline, notes } from './parts.js';

/** @import { Result } from '../models/tabs.js' */
/** @import { Site } from '../map/site.js' */
/** @typedef {{state: string, action: string}} Clue */
/** @typedef {{state: string, next: string}} Move */
/**
 * @typedef {object} Report
 * @property {boolean} detectable
 * @property {string[]} detectableFrom
 * @property {string[]} explanation
 * @property {{strongest: Clue[]}} [evidence]
 * @property {{path: Move[], region: string[]}} [obstacle]
 */

/** @param {Report} report @param {Result} result */
export function detectabilityReport(report, { outline, signal }) {
  const {
    detectable,
    explanation: [first, ...rest],
  } = report;
  const site = siteOf(outline);
  return [
    headline(
      capitalised(first.replace(/^(Not )?detectable\W+/i, '')),
      detectable ? badge('Detectable', 'good') : badge('Not detectable', 'bad'),
    ),
    beside(site && explained(site, report, signal), notes(rest)),
  ];
}

/** @param {Site} site @param {Report} report @param {AbortSignal} signal */
function explained(site, { detectableFrom, evidence, obstacle }, signal) {
  const certain = new Set(detectableFrom);
  const trap = new Set(obstacle?.region);
  const clues = evidence?.strongest ?? [];
  const clueAt = (/** @type {string} */ name) => clues.find(({ state }) => state === name);
  const map = siteMap(
    site,
    {
      summary: 'The explanation on the map. The text beside it says the same.',
      tint({ name, initial }) {
        const clue = clueAt(name);
        if (clue) return { tone: 'series-0', strength: 0.85, text: clue.action };
        const text = initial && trap.size > 0 ? 'start' : undefined;
        if (trap.has(name)) return { tone: 'series-1', strength: 0.85, text };
        return { tone: 'series-0', strength: certain.has(name) ? 0.16 : 0, text };
      },
      describe: ({ name }) =>
        h('span', '', certain.has(name) ? 'Detection is certain from here.' : 'Detection is not certain from here.'),
      overlay(scene) {
        for (const { state, next } of obstacle?.path ?? []) {
          const ends = [state, next].flatMap((name) => site.places.get(name) ?? []).map(scene.at);
          arrow(scene.pen, ends, { tone: 'text', short: (site.tiled ? 0.4 : 1) * radius(scene), width: 2.5 });
        }
      },
      keys: [
        clues.length > 0 && key('dot', 'series-0', 'strongest evidence'),
        certain.size > 0 && key('area', 'series-0', 'detection is certain from here'),
        trap.size > 0 && key('dot', 'series-1', 'where it fails'),
        obstacle && obstacle.path.length > 0 && key('arrow', 'text', 'a shortest way there'),
      ],
    },
    signal,
  );
  return map.node;
}
