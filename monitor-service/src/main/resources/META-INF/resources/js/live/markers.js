// A marker for each live track, which glides from state to state. Its colour is the belief and its shape the advice.
import { leader, toneOf } from '../core/beliefs.js';
import { blend, colour } from '../core/palette.js';
import { radius } from '../map/ground.js';

/** @import { Outline, Point, Step } from '../core/types.js' */
/** @import { Scene } from '../map/ground.js' */
/** @typedef {{step: Step, slot: number, pixel?: Point, decidedAt: number}} Marker */

/** Outlines of radius about 1: a circle, a diamond, a square, two triangles and a cross. */
export const SHAPES = [
  'M1 0A1 1 0 1 1-1 0A1 1 0 1 1 1 0',
  'M0-1.25L1.25 0 0 1.25-1.25 0Z',
  'M-.9-.9H.9V.9H-.9Z',
  'M0-1.25L1.2.85H-1.2Z',
  'M0 1.25L1.2-.85H-1.2Z',
  'M-.4-1.15H.4V-.4H1.15V.4H.4V1.15H-.4V.4H-1.15V-.4H-.4Z',
].map((path) => new Path2D(path));

const GLIDE_MILLIS = 110;
const PULSE_MILLIS = 1200;
/** Past this many tracks, markers are small and jump, since gliding would repaint them all on every frame. */
const CROWDED = 100;
const GOLDEN_ANGLE = 2.39996;
const stillness = matchMedia('(prefers-reduced-motion: reduce)');

export class Markers {
  /** @type {Map<string, Marker>} */
  #markers = new Map();
  #drawnAt = 0;
  #size = 0;

  /** @param {Outline} outline @param {Map<string, Step>} tracks kept up to date by its owner */
  constructor(outline, tracks) {
    this.outline = outline;
    this.tracks = tracks;
    const actions = [...new Set(outline.states.flatMap((state) => state.actions ?? []))];
    /** Those that have a shape of their own. */
    this.actions = actions.length > 1 && actions.length <= SHAPES.length ? actions : [];
  }

  /** @param {Scene} scene @returns {boolean} whether anything is still moving */
  draw(scene) {
    const now = performance.now();
    const isStill = stillness.matches || this.tracks.size > CROWDED;
    const pull = isStill ? 1 : 1 - Math.exp(-Math.min(now - this.#drawnAt, 50) / GLIDE_MILLIS);
    this.#drawnAt = now;
    this.#size = this.tracks.size > CROWDED ? 4 : Math.max(5, Math.min(7.5, scene.cell / 8));
    const crowds = this.#refresh(now);
    let moving = false;
    for (const marker of this.#markers.values()) {
      const goal = this.#goal(scene, marker, crowds.get(marker.step.state) ?? []);
      const from = marker.pixel ?? goal;
      marker.pixel = from && goal && { x: from.x + pull * (goal.x - from.x), y: from.y + pull * (goal.y - from.y) };
      if (!marker.pixel || !goal) continue;
      const pulse = isStill ? 1 : (now - marker.decidedAt) / PULSE_MILLIS;
      this.#paint(scene.pen, marker.step, marker.pixel, pulse);
      moving ||= pulse < 1 || Math.hypot(goal.x - marker.pixel.x, goal.y - marker.pixel.y) > 0.3;
    }
    return moving;
  }

  /** The step of the track at a pixel. @param {Point} point */
  at({ x, y }) {
    const far = (/** @type {Marker} */ { pixel }) => (pixel ? Math.hypot(pixel.x - x, pixel.y - y) : Infinity);
    return [...this.#markers.values()]
      .filter((marker) => far(marker) < this.#size + 6)
      .sort((a, b) => far(a) - far(b))[0]?.step;
  }

  /** Follows the tracks. Each takes the first free slot of its state, and keeps it while it stays. @param {number} now */
  #refresh(now) {
    /** @type {Map<string, boolean[]>} */
    const crowds = new Map();
    const crowd = (/** @type {string} */ state) => crowds.get(state) ?? crowds.set(state, []).get(state) ?? [];
    for (const [track, marker] of this.#markers) {
      const step = this.tracks.get(track);
      if (!step) this.#markers.delete(track);
      else if (step.state === marker.step.state) crowd(step.state)[marker.slot] = true;
    }
    for (const [track, step] of this.tracks) {
      const marker = this.#markers.get(track) ?? { step, slot: -1, decidedAt: -Infinity };
      if (marker.slot < 0 || step.state !== marker.step.state) {
        const slots = crowd(step.state);
        for (marker.slot = 0; slots[marker.slot];) marker.slot++;
        slots[marker.slot] = true;
      }
      if (step.verdict && step.verdict !== marker.step.verdict) marker.decidedAt = now;
      this.#markers.set(track, Object.assign(marker, { step }));
    }
    return crowds;
  }

  /** Slots spiral out from a state's centre, closer together in a crowd. @param {Scene} scene @param {Marker} marker @param {boolean[]} crowd */
  #goal(scene, { step, slot }, crowd) {
    const place = scene.site.places.get(step.state);
    if (!place) return undefined;
    const { x, y } = scene.at(place);
    const room = Math.max(3 * this.#size, radius(scene) - this.#size - 1);
    const far = slot === 0 ? 0 : Math.sqrt(slot + 1) * Math.min(1.9 * this.#size, room / Math.sqrt(crowd.length));
    return { x: x + far * Math.cos(slot * GOLDEN_ANGLE), y: y + far * Math.sin(slot * GOLDEN_ANGLE) };
  }

  /** @param {CanvasRenderingContext2D} pen @param {Step} step @param {Point} pixel @param {number} pulse */
  #paint(pen, step, { x, y }, pulse) {
    const { name, lead } = leader(step);
    const shape = SHAPES[Math.max(0, this.actions.indexOf(step.action ?? ''))];
    pen.save();
    pen.translate(x, y);
    pen.scale(this.#size, this.#size);
    if (step.verdict) {
      const tone = toneOf(this.outline, step.verdict);
      ring(pen, 1.65, colour(tone));
      if (pulse < 1) ring(pen, 1.65 + 3 * pulse, colour(tone, 1 - pulse));
    }
    Object.assign(pen, { strokeStyle: colour('surface'), lineWidth: 0.4, lineJoin: 'round' });
    pen.stroke(shape);
    pen.fillStyle = blend('undecided', toneOf(this.outline, name), lead);
    pen.fill(shape);
    pen.restore();
  }
}

/** @param {CanvasRenderingContext2D} pen @param {number} size @param {string} stroke */
function ring(pen, size, stroke) {
  Object.assign(pen, { strokeStyle: stroke, lineWidth: 0.26 });
  pen.beginPath();
  pen.arc(0, 0, size, 0, 2 * Math.PI);
  pen.stroke();
}
