// Paints the states of a site, on which tracks and paths are then drawn.
import { blend, colour, inkOnBlend } from '../core/palette.js';
import { arrowhead, caption } from './pen.js';

/** @import { Point, State } from '../core/types.js' */
/** @import { Place, Site } from './site.js' */
/** @typedef {{pen: CanvasRenderingContext2D, site: Site, at: (point: Point) => Point, cell: number}} Scene cell is a state's room in pixels */
/** @typedef {{tone: string, strength: number, text?: string}} Tint */
/** @typedef {(state: State) => Tint | null | undefined} Tinting */

/** A label on more of the site than this marks no place in particular. */
const MOST_LABELLED = 0.5;
const MOST_LABELS = 12;
/** The room, in pixels, that a state needs to have its name written. */
const NAMED_FROM = 36;

/** @param {Scene} scene @param {Tinting} [tinting] */
export function paintGround(scene, tinting) {
  const regions = labelledRegions(scene.site);
  const labelled = new Set([...regions.values()].flat());
  paintLinks(scene);
  // Zones lie on top of the cells.
  const places = [...scene.site.places.values()].sort((a, b) => Number(!!a.state.zone) - Number(!!b.state.zone));
  for (const place of places) {
    const base = labelled.has(place) ? 'ground-marked' : 'ground';
    paintState(scene, place, base, tinting?.(place.state));
  }
  for (const [label, region] of regions) {
    const top = region.reduce((best, place) =>
      place.y < best.y || (place.y === best.y && place.x < best.x) ? place : best,
    );
    const { x, y } = scene.at(top);
    const half = radius(scene);
    if (scene.site.tiled && scene.cell >= 44)
      caption(
        scene.pen,
        label,
        { x: x - half + 7, y: y - half + 11 },
        { tone: inkOn(tinting?.(top.state)), align: 'left', bold: true, width: 2 * half - 10 },
      );
    else caption(scene.pen, label, { x, y: y - half - 8 }, { bold: true, halo: true });
  }
}

/** The tone of text that can be read on a state. @param {Tint | null | undefined} tint */
function inkOn(tint) {
  return tint ? inkOnBlend('ground', tint.tone, tint.strength) : 'text';
}

/** Half the width of a state's shape. @param {Scene} scene */
export function radius({ site, cell }) {
  return site.tiled ? cell / 2 : Math.max(2, Math.min(54, cell < NAMED_FROM ? 0.45 * cell : 0.3 * cell));
}

/** @param {Site} site */
function labelledRegions({ places }) {
  /** @type {Map<string, Place[]>} */
  const regions = new Map();
  for (const place of places.values()) {
    for (const label of place.state.labels ?? []) {
      if (!regions.has(label)) regions.set(label, []);
      regions.get(label)?.push(place);
    }
  }
  return new Map(
    [...regions].filter(([, region]) => region.length <= MOST_LABELLED * places.size).slice(0, MOST_LABELS),
  );
}

/** @param {Scene} scene */
function paintLinks(scene) {
  const { pen, site, at } = scene;
  const isDense = site.links.length > 4 * site.places.size;
  pen.strokeStyle = pen.fillStyle = colour(isDense ? 'line' : 'line-strong');
  pen.lineWidth = 1;
  for (const [from, to] of site.links.map((link) => link.map(at))) {
    pen.beginPath();
    pen.moveTo(from.x, from.y);
    pen.lineTo(to.x, to.y);
    pen.stroke();
    if (!isDense && scene.cell >= 40) arrowhead(pen, [from, to], radius(scene) + 1, 7);
  }
}

/** @param {Scene} scene @param {Place} place @param {string} base @param {Tint | null | undefined} tint */
function paintState(scene, place, base, tint) {
  const { pen, site, cell } = scene;
  const { x, y } = scene.at(place);
  const half = radius(scene);
  const { name, zone, forbidden } = place.state;
  const isCell = site.tiled && !zone;
  trace(scene, place);
  pen.fillStyle = tint ? blend('ground', tint.tone, tint.strength) : colour(base);
  pen.fill();
  pen.lineWidth = 1;
  pen.strokeStyle = colour('line-strong');
  if (!isCell) pen.stroke();
  if (forbidden) cross(pen, { x, y }, 0.4 * half);

  const hasText = tint?.text !== undefined && half >= 15;
  if (hasText) caption(pen, tint.text ?? '', { x, y }, { tone: inkOn(tint), width: 2 * half - 4 });
  if (isCell || cell < NAMED_FROM) return;
  // A name goes beneath the tracks that gather in its state, but stays within its zone.
  const floor = zone ? scene.at({ x: 0, y: Math.max(...zone.map((corner) => corner[1])) }).y - 10 : Infinity;
  caption(
    pen,
    name,
    { x, y: Math.min(y + half + 9, floor) },
    { tone: zone ? inkOn(tint) : 'muted', width: Math.min(140, cell), halo: !zone },
  );
}

/** @param {Scene} scene @param {Place} place */
function trace(scene, place) {
  const { pen, site, at, cell } = scene;
  const { x, y } = at(place);
  const half = radius(scene) - (site.tiled && cell >= 6 ? Math.min(1.5, cell / 20) : 0);
  pen.beginPath();
  if (place.state.zone) {
    for (const corner of place.state.zone.map(([cornerX, cornerY]) => at({ x: cornerX, y: cornerY })))
      pen.lineTo(corner.x, corner.y);
    pen.closePath();
  } else if (site.tiled) {
    pen.roundRect(x - half, y - half, 2 * half, 2 * half, Math.min(6, cell / 10));
  } else {
    pen.arc(x, y, half, 0, 2 * Math.PI);
  }
}

/** @param {CanvasRenderingContext2D} pen @param {Point} centre @param {number} arm */
function cross(pen, { x, y }, arm) {
  pen.beginPath();
  for (const side of [-arm, arm]) {
    pen.moveTo(x - arm, y - side);
    pen.lineTo(x + arm, y + side);
  }
  pen.strokeStyle = colour('muted');
  pen.lineWidth = 1.5;
  pen.stroke();
}
