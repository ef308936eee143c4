// The value and the best action of each state, in a reach-avoid job.
import { api, request } from '../core/api.js';
import { h, listed, named } from '../core/dom.js';
import { figure } from '../core/format.js';
import { streamLines } from '../core/lines.js';
import { siteMap } from '../map/site-map.js';
import { siteOf } from '../map/site.js';
import { stateTable } from '../ui/parts.js';
import { beside, cutNote, headline, notes } from './parts.js';

/** @import { Result } from '../models/tabs.js' */
/** @import { Site } from '../map/site.js' */
/** @typedef {{name: string, action: string, lower: number, upper: number}} Value */

const MOST_STATES = 10_000;
/** Rounded outwards, the interval still holds the true value. */
const [DOWN, UP] = /** @type {const} */ (['floor', 'ceil']).map(
  (roundingMode) => new Intl.NumberFormat('en', { maximumSignificantDigits: 7, roundingMode }),
);

/** @param {{states: number, notes?: string[]}} report @param {Result} result */
export async function reachReport(report, { job, outline, signal }) {
  const { target = [], avoid = [], horizon, candidate } = job.options;
  const values = job.artefact === 'values.csv' ? await readValues(job.id, signal) : [];
  const site = siteOf(outline);

  return [
    headline(job.headline),
    h(
      'p',
      'hint',
      target.length > 0 && ['Target: ', listed(target.map(named), 'or'), '. '],
      avoid.length > 0 && ['Avoid: ', listed(avoid.map(named), 'and'), '. '],
      horizon !== undefined && `Within ${horizon} steps. `,
      candidate && ['Candidate: ', named(candidate), '.'],
    ),
    notes(report.notes),
    values.length > 0 && [
      beside(
        site && valueMap(site, values, signal),
        stateTable(['State', 'Best action', '#At least', '#At most'], values, ({ name, action, lower, upper }) => [
          named(name),
          named(action),
          DOWN.format(lower),
          UP.format(upper),
        ]),
      ),
      cutNote(values.length, report.states),
    ],
  ];
}

/** The first rows of state,action,lower,upper. No name holds a line break. @param {string} job @param {AbortSignal} signal @returns {Promise<Value[]>} */
async function readValues(job, signal) {
  const { body } = await request(api(['jobs', job, 'artefact']), { signal });
  const lines = await streamLines(/** @type {ReadableStream} */ (body), 2, MOST_STATES + 1);
  return lines.map((line) => {
    const cells = [...`${line},`.matchAll(/(?:"((?:[^"]|"")*)"|([^,]*)),/g)].map(
      ([, quoted, plain]) => quoted?.replaceAll('""', '"') ?? plain,
    );
    // The apostrophe keeps a spreadsheet from running the name.
    const [name, action, lower, upper] = cells.map((cell) => cell.replace(/^'(?='*[=+\-@])/, ''));
    return { name, action, lower: Number(lower), upper: Number(upper) };
  });
}

/** @param {Site} site @param {Value[]} values @param {AbortSignal} signal */
function valueMap(site, values, signal) {
  const byState = new Map(values.map((value) => [value.name, value]));
  const finite = values.map(middle).filter(Number.isFinite);
  const [least, most] = [Math.min(0, ...finite), Math.max(...finite, Number.MIN_VALUE)];
  const map = siteMap(
    site,
    {
      summary: 'The value of each state on the map. The table has the same in words.',
      tint({ name }) {
        const value = byState.get(name);
        return (
          value && {
            tone: 'series-0',
            strength: Math.max(0, Math.min(1, (middle(value) - least) / (most - least))),
            text: figure(Number(middle(value).toFixed(2))),
          }
        );
      },
      describe({ name }) {
        const value = byState.get(name);
        return value && h('span', '', figure(middle(value)), value.action && [', by ', named(value.action)]);
      },
      keys: [
        h(
          'span',
          '',
          h('b', '', 'Value'),
          figure(least),
          h('span', 'key ramp'),
          figure(most > Number.MIN_VALUE ? most : 0),
        ),
      ],
    },
    signal,
  );
  return map.node;
}

/** @param {Value} value */
function middle({ lower, upper }) {
  return (lower + upper) / 2;
}
