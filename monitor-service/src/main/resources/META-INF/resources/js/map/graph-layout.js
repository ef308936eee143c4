// Places states that have no positions, by stress majorisation: distances on the page follow those in the graph.

/** @import { Point, State } from '../core/types.js' */

const ROUNDS = 120;
const LEAST_GAP = 0.6;
/** Past this many states, a graph in which all are close to all is a tangle. */
const MOST_CLOSE_KNIT = 40;
const CLOSE_HOPS = 3;

/** Linked states end about 1 apart, and the same states always in the same places. @param {State[]} states @returns {Point[] | null} null for a tangle */
export function layOut(states) {
  const hops = distances(states);
  if (states.length > MOST_CLOSE_KNIT && mean(hops.flat()) < CLOSE_HOPS) return null;
  const points = firstGuess(hops);
  for (let round = 0; round < ROUNDS; round++) {
    points.forEach((point, i) => Object.assign(point, relaxed(point, points, hops[i])));
  }
  return levelled(points);
}

/** Between all pairs, in either direction. Parts that are not linked lie a step beyond the farthest. @param {State[]} states */
function distances(states) {
  const links = states.map(({ next = [] }) => new Set(next));
  states.forEach(({ next = [] }, from) => next.forEach((to) => links[to].add(from)));
  return states.map((_, start) => {
    const hops = new Map([[start, 0]]);
    for (const [state, far] of hops) {
      for (const next of links[state]) if (!hops.has(next)) hops.set(next, far + 1);
    }
    const beyond = Math.max(...hops.values(), Math.sqrt(states.length) / 2) + 1;
    return states.map((__, other) => hops.get(other) ?? beyond);
  });
}

/** Distances from two opposite ends and two opposite sides, which keeps a grid from starting folded. @param {number[][]} hops */
function firstGuess(hops) {
  const farthest = (/** @type {number[]} */ far) => far.indexOf(Math.max(...far));
  const left = hops[farthest(hops[0])];
  const right = hops[farthest(left)];
  // Of the states midway between the ends, the one farthest from all others is at a side.
  const top = hops[farthest(hops.map((far, i) => Math.min(left[i], right[i]) + mean(far)))];
  const bottom = hops[farthest(top)];
  return hops.map((_, i) => ({
    x: right[i] - left[i] + Math.cos(2.4 * i) / 2,
    y: top[i] - bottom[i] + Math.sin(2.4 * i) / 2,
  }));
}

/** @param {Point} point @param {Point[]} points @param {number[]} hops */
function relaxed(point, points, hops) {
  let [x, y, total] = [0, 0, 0];
  points.forEach((other, j) => {
    if (other === point) return;
    const apart = Math.hypot(point.x - other.x, point.y - other.y) || 1e-9;
    const weight = apart < LEAST_GAP ? 1 : 1 / hops[j] ** 2;
    x += weight * (other.x + (hops[j] * (point.x - other.x)) / apart);
    y += weight * (other.y + (hops[j] * (point.y - other.y)) / apart);
    total += weight;
  });
  return total === 0 ? point : { x: x / total, y: y / total };
}

/** Turns the longest extent across the page, with the first state on the left. @param {Point[]} points */
function levelled(points) {
  const [meanX, meanY] = [mean(points.map(({ x }) => x)), mean(points.map(({ y }) => y))];
  const centred = points.map(({ x, y }) => [x - meanX, y - meanY]);
  const angle = Math.atan2(mean(centred.map(([x, y]) => 2 * x * y)), mean(centred.map(([x, y]) => x * x - y * y))) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const turned = centred.map(([x, y]) => ({ x: x * cos + y * sin, y: y * cos - x * sin }));
  return turned[0].x > 0 ? turned.map(({ x, y }) => ({ x: -x, y })) : turned;
}

/** @param {number[]} values */
function mean(values) {
  return values.reduce((sum, value) => sum + value) / values.length;
}
