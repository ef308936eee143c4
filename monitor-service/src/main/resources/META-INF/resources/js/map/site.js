// Decides how a model is drawn: as cells and zones, as a graph, or not at all.
import { layOut } from './graph-layout.js';

/** @import { Outline, Point, State } from '../core/types.js' */
/** @typedef {Point & {state: State}} Place */
/**
 * @typedef {object} Site
 * @property {Map<string, Place>} places by state
 * @property {Place[][]} links
 * @property {boolean} tiled whether the states are cells of a grid
 * @property {number} spacing the room that a state has, in the units of the places
 * @property {{left: number, top: number, width: number, height: number}} bounds
 */

/** A graph of more states is too small to read. */
const MOST_LAID_OUT = 200;

/** @param {Outline} outline @returns {Site | null} null where a table serves better */
export function siteOf({ states, stateCount, grid }) {
  if (states.length < stateCount) return null;
  const given = states.map((state) => positionOf(state, grid));
  const known = given.filter((point) => point !== null);
  const placed = 2 * known.length > states.length;
  if (!placed && states.length > MOST_LAID_OUT) return null;
  const points = placed ? known : layOut(states);
  if (!points) return null;
  const spacing = (placed && grid?.cell) || usualGap(points);
  const tiled = placed && (Boolean(grid) || isLattice(points, spacing));
  const places = (placed ? withStrays(given, boundsOf(known, 0), spacing) : points).map((point, i) => ({
    ...point,
    state: states[i],
  }));
  const corners = states.flatMap(({ zone = [] }) => zone.map(([x, y]) => ({ x, y })));
  const linked = tiled || corners.length > 0 ? [] : places;
  return {
    places: new Map(places.map((place) => [place.state.name, place])),
    links: linked.flatMap((from) => (from.state.next ?? []).map((to) => [from, places[to]])),
    tiled,
    spacing,
    bounds: boundsOf([...places, ...corners], corners.length > 0 && !tiled ? spacing / 8 : spacing / 2),
  };
}

/** @param {State} state @param {Outline['grid']} grid @returns {Point | null} */
function positionOf({ name, position, zone }, grid) {
  if (position) return position;
  if (zone) {
    const mean = (/** @type {number} */ axis) => zone.reduce((sum, corner) => sum + corner[axis], 0) / zone.length;
    return { x: mean(0), y: mean(1) };
  }
  const cell = /^r(-?\d+)c(-?\d+)$/.exec(name);
  return grid && cell
    ? { x: grid.x + (Number(cell[2]) + 0.5) * grid.cell, y: grid.y + (Number(cell[1]) + 0.5) * grid.cell }
    : null;
}

/** The median distance from a point to its nearest neighbour, over a sample. @param {Point[]} points */
function usualGap(points) {
  const stride = Math.ceil(points.length / 50);
  const gaps = points
    .filter((_, i) => i % stride === 0)
    .map(({ x, y }) =>
      points.reduce((least, other) => Math.min(least, Math.hypot(other.x - x, other.y - y) || Infinity), Infinity),
    )
    .sort((a, b) => a - b);
  const median = gaps[gaps.length >> 1];
  return Number.isFinite(median) ? median : 1;
}

/** @param {Point[]} points @param {number} spacing */
function isLattice(points, spacing) {
  const isWhole = (/** @type {number} */ cells) => Math.abs(cells - Math.round(cells)) < 0.01;
  return (
    points.length > 8 &&
    points.every(({ x, y }) => isWhole((x - points[0].x) / spacing) && isWhole((y - points[0].y) / spacing))
  );
}

/** States without a position go in rows beneath the others. @param {Array<Point | null>} given @param {Site['bounds']} bounds @param {number} spacing */
function withStrays(given, { left, top, width, height }, spacing) {
  const columns = Math.floor(width / spacing) + 1;
  let strays = -1;
  return given.map(
    (point) =>
      point ?? {
        x: left + (++strays % columns) * spacing,
        y: top + height + (2 + Math.floor(strays / columns)) * spacing,
      },
  );
}

/** @param {Point[]} points @param {number} margin */
function boundsOf(points, margin) {
  const extent = (/** @type {'x' | 'y'} */ axis) =>
    points.reduce(
      ([least, most], point) => [Math.min(least, point[axis]), Math.max(most, point[axis])],
      [Infinity, -Infinity],
    );
  const [[left, right], [top, bottom]] = [extent('x'), extent('y')];
  return {
    left: left - margin,
    top: top - margin,
    width: right - left + 2 * margin,
    height: bottom - top + 2 * margin,
  };
}
