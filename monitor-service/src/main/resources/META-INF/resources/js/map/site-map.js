// A site on two canvases, one for the ground and one for what lies or moves on it, with a tip under the pointer.
import { fill, h, listed, named } from '../core/dom.js';
import { onThemeChange } from '../core/theme.js';
import { paintGround, radius } from './ground.js';
import { legend } from './legend.js';

/** @import { Child } from '../core/dom.js' */
/** @import { Point, State } from '../core/types.js' */
/** @import { Scene, Tinting } from './ground.js' */
/** @import { Site } from './site.js' */
/**
 * @typedef {object} Drawing
 * @property {string} summary for those who cannot see it
 * @property {Child} keys of the legend
 * @property {Tinting} [tint]
 * @property {(scene: Scene) => boolean | void} [overlay] true asks for another frame
 * @property {(state: State) => Child} [describe] more for a state's tip
 * @property {(point: Point) => {tip: Child, href: string} | undefined} [hit] what the overlay has at a pixel
 */

const LARGEST_CELL = 280;
/** Names and labels stand outside the states of a graph. */
const GRAPH_MARGIN = 18;

/** @param {Site} site @param {Drawing} drawing @param {AbortSignal} signal */
export function siteMap(site, drawing, signal) {
  const [ground, overlay] = [h('canvas'), h('canvas')];
  const tip = h('div', { class: 'tip', hidden: true });
  const node = h(
    'div',
    {
      class: 'map',
      role: 'img',
      'aria-label': drawing.summary,
      onpointermove: point,
      onpointerleave: () => (tip.hidden = true),
      onclick: open,
    },
    ground,
    overlay,
    tip,
  );
  node.style.setProperty('--shape', String(Math.max(1, Math.min(2.5, site.bounds.width / site.bounds.height))));
  /** @type {Scene | undefined} */
  let scene;
  let frame = 0;

  function repaint() {
    if (node.clientWidth === 0) return;
    paintGround(fitted(site, ground, node), drawing.tint);
    scene = fitted(site, overlay, node);
    redraw();
  }

  function redraw() {
    frame ||= requestAnimationFrame(() => {
      frame = 0;
      if (!scene || signal.aborted) return;
      scene.pen.clearRect(0, 0, overlay.width / devicePixelRatio + 1, overlay.height / devicePixelRatio + 1);
      if (drawing.overlay?.(scene)) redraw();
    });
  }

  /** @param {MouseEvent} event */
  function point({ offsetX: x, offsetY: y }) {
    const hit = drawing.hit?.({ x, y });
    const state = hit || !scene ? undefined : stateAt(scene, { x, y });
    node.classList.toggle('pointing', Boolean(hit));
    tip.hidden = !hit && !state;
    fill(tip, hit?.tip, state && [h('strong', '', named(state.name)), facts(state), drawing.describe?.(state)]);
    tip.style.left = `${Math.max(0, Math.min(x + 14, node.clientWidth - tip.offsetWidth))}px`;
    tip.style.top = `${y + 18 + tip.offsetHeight > node.clientHeight ? y - 12 - tip.offsetHeight : y + 18}px`;
  }

  /** @param {MouseEvent} event */
  function open({ offsetX: x, offsetY: y }) {
    const hit = drawing.hit?.({ x, y });
    if (hit) location.hash = hit.href;
  }

  const observer = new ResizeObserver(repaint);
  observer.observe(node);
  signal.addEventListener('abort', () => observer.disconnect());
  onThemeChange(repaint, signal);
  return { node: h('figure', '', node, legend(site, drawing.keys)), redraw };
}

/** Sizes and clears a canvas, with the site in the middle. @param {Site} site @param {HTMLCanvasElement} canvas @param {HTMLElement} box @returns {Scene} */
function fitted(site, canvas, { clientWidth, clientHeight }) {
  const { left, top, width, height } = site.bounds;
  canvas.width = clientWidth * devicePixelRatio;
  canvas.height = clientHeight * devicePixelRatio;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d'));
  pen.scale(devicePixelRatio, devicePixelRatio);
  const margins = site.tiled ? 0 : 2 * GRAPH_MARGIN;
  const scale = Math.min(
    (clientWidth - margins) / width,
    (clientHeight - margins) / height,
    LARGEST_CELL / site.spacing,
  );
  return {
    pen,
    site,
    cell: scale * site.spacing,
    at: ({ x, y }) => ({
      x: clientWidth / 2 + scale * (x - left - width / 2),
      y: clientHeight / 2 + scale * (y - top - height / 2),
    }),
  };
}

/** @param {Scene} scene @param {Point} pixel */
function stateAt(scene, pixel) {
  let [nearest, least] = [/** @type {State | undefined} */ (undefined), radius(scene) + 2];
  for (const place of scene.site.places.values()) {
    const { x, y } = scene.at(place);
    const far = Math.max(Math.abs(x - pixel.x), Math.abs(y - pixel.y));
    if (far < least) [nearest, least] = [place.state, far];
  }
  return nearest;
}

/** @param {State} state */
function facts({ labels = [], initial, forbidden }) {
  const all = [...labels.map(named), initial && 'a start', forbidden && 'forbidden'].filter(Boolean);
  return all.length > 0 && h('span', 'hint', listed(all, 'and'));
}
