// The controls that narrow the feed of detections, or take it back in time.
import { h } from '../core/dom.js';
import { select } from '../ui/forms.js';

/** @import { Outline } from '../core/types.js' */
/** @import { Filter } from './detection-log.js' */

const KINDS = [
  ['', 'Verdicts and alerts'],
  ['identified', 'Identified'],
  ['revised', 'Revised'],
  ['unexplained', 'Unexplained'],
  ['closed', 'Closed'],
  ['all', 'Everything'],
];
const TYPING_MILLIS = 250;

/** What the server is asked for. @param {Record<string, string>} chosen @returns {Filter} */
export function filterOf({ kind, verdict = '', track = '', before }) {
  return {
    kind: kind === 'all' ? '' : kind || 'identified,revised,unexplained',
    verdict,
    track: track.trim(),
    at: new Date(before).toJSON() ?? '',
  };
}

/** @param {Outline} outline @param {Record<string, string>} chosen @param {(chosen: Record<string, string>) => void} changed */
export function feedFilters(outline, chosen, changed) {
  const controls = [
    select({ name: 'kind', 'aria-label': 'Kind' }, KINDS, chosen.kind),
    select(
      { name: 'verdict', 'aria-label': 'Verdict' },
      [['', 'Any verdict'], ...outline.groups.map(({ name }) => [name])],
      chosen.verdict,
    ),
    h('input', {
      name: 'track',
      type: 'search',
      placeholder: 'Find a track',
      'aria-label': 'Find a track',
      value: chosen.track,
    }),
    h('input', { name: 'before', type: 'datetime-local', step: 1, max: '9999-12-31T23:59', value: chosen.before }),
  ];
  let timer = 0;
  function oninput() {
    clearTimeout(timer);
    timer = setTimeout(
      () => node.isConnected && changed(Object.fromEntries(controls.map(({ name, value }) => [name, value]))),
      TYPING_MILLIS,
    );
  }
  const node = h(
    'div',
    { class: 'filters', role: 'search', oninput },
    controls.slice(0, 3),
    h('label', 'row', h('span', 'hint', 'Before'), controls[3]),
  );
  return node;
}
