// The live tracks: on the site where it can be drawn, and always as a table.
import { leader } from '../core/beliefs.js';
import { fill, h, named } from '../core/dom.js';
import { count, percent } from '../core/format.js';
import { colour, SERIES_COUNT, seriesTone } from '../core/palette.js';
import { poll } from '../core/poll.js';
import { href } from '../core/route.js';
import { key } from '../map/legend.js';
import { siteMap } from '../map/site-map.js';
import { siteOf } from '../map/site.js';
import { beliefBar, groupChip } from '../ui/detections.js';
import { button } from '../ui/forms.js';
import { card, refill, table } from '../ui/parts.js';
import { empty, loading } from '../ui/states.js';
import { Markers, SHAPES } from './markers.js';
import { Roster } from './roster.js';

/** @import { Outline, Step } from '../core/types.js' */
/** @import { Site } from '../map/site.js' */

const MOST_ROWS = 100;

/** @param {string} monitor @param {Outline} outline @param {AbortSignal} signal */
export function tracksCard(monitor, outline, signal) {
  const roster = new Roster(monitor, signal);
  const site = siteOf(outline);
  const map = site && liveMap(site, outline, roster, signal);
  const rows = h('div', { class: 'tall', hidden: Boolean(map) });
  const cover = h('div', 'cover', loading());
  const hint = h('span');
  const toggle = button('Table', () => {
    rows.hidden = !rows.hidden;
    if (map) map.hidden = !rows.hidden;
    toggle.textContent = rows.hidden ? 'Table' : 'Map';
    refresh();
  });

  function refresh() {
    if (!roster.loaded) return;
    const shown = Math.min(roster.tracks.size, rows.hidden ? Infinity : MOST_ROWS);
    const isPart = roster.sampled || shown < roster.tracks.size;
    hint.textContent = isPart
      ? `A sample of ${count(shown)}. Every detection is still in the feed.`
      : 'Choose one to follow its belief.';
    cover.hidden = shown > 0;
    fill(
      cover,
      empty('No live tracks', [
        'Send observations with ',
        h('code', '', 'discern send'),
        ', or simulate some targets.',
      ]),
    );
    if (!rows.hidden) refill(rows, trackTable(outline, roster));
  }

  roster.addEventListener('change', refresh, { once: true });
  poll({ millis: 1000, signal }, refresh);
  return card({ title: 'Tracks', hint, kind: 'tracks', actions: map && toggle }, h('div', 'stage', map, rows, cover));
}

/** @param {Site} site @param {Outline} outline @param {Roster} roster @param {AbortSignal} signal */
function liveMap(site, outline, roster, signal) {
  const markers = new Markers(outline, roster.tracks);
  const map = siteMap(
    site,
    {
      summary: 'The site with its live tracks. The table has the same in words.',
      overlay: (scene) => markers.draw(scene),
      hit(point) {
        const step = markers.at(point);
        return step && { tip: tip(outline, step), href: href(['live', roster.monitor, step.track]) };
      },
      keys: [
        h(
          'span',
          'together',
          h('b', '', 'Belief'),
          key('dot', 'undecided', 'unsure'),
          outline.groups.slice(0, SERIES_COUNT).map(({ name }, i) => key('dot', seriesTone(i), named(name))),
          outline.groups.length > SERIES_COUNT && h('span', '', 'then colours repeat'),
          key('ring', 'muted', 'has a verdict'),
        ),
        markers.actions.length > 0 && h('span', 'together', h('b', '', 'Advised action'), markers.actions.map(shapeKey)),
      ],
    },
    signal,
  );
  roster.addEventListener('change', map.redraw);
  return map.node;
}

/** @param {string} action @param {number} index */
function shapeKey(action, index) {
  const canvas = h('canvas', { class: 'key shape', width: 28, height: 28 });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.setTransform(10, 0, 0, 10, 14, 14);
  pen.fillStyle = colour('undecided');
  pen.fill(SHAPES[index]);
  return h('span', '', canvas, named(action));
}

/** @param {Outline} outline @param {Step} step */
function tip(outline, step) {
  const { name, belief } = leader(step);
  return [
    h('strong', '', named(step.track)),
    h('span', '', groupChip(outline, name), ` ${percent(belief)}`),
    h('span', 'hint', 'in ', named(step.state), step.action !== null && ['; next, ', named(step.action)]),
  ];
}

/** @param {Outline} outline @param {Roster} roster */
function trackTable(outline, { tracks, monitor }) {
  return table(
    ['Track', 'State', 'Belief', 'Verdict', 'Advised'],
    [...tracks.values()]
      .slice(0, MOST_ROWS)
      .map((step) => [
        h('a', { href: href(['live', monitor, step.track]) }, named(step.track)),
        named(step.state),
        beliefBar(outline, step),
        step.verdict ? groupChip(outline, step.verdict) : h('span', 'hint', 'not yet'),
        step.action !== null && named(step.action),
      ]),
  );
}
