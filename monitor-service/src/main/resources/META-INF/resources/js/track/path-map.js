// Where a track has been, with the moves that weighed most.
import { leader, toneOf } from '../core/beliefs.js';
import { blend, colour } from '../core/palette.js';
import { radius } from '../map/ground.js';
import { key } from '../map/legend.js';
import { arrow } from '../map/pen.js';
import { siteMap } from '../map/site-map.js';

/** @import { Detection, Outline, Point, Step } from '../core/types.js' */
/** @import { Scene } from '../map/ground.js' */
/** @import { Site } from '../map/site.js' */

/** @param {Site} site @param {Outline} outline @param {AbortSignal} signal */
export function pathMap(site, outline, signal) {
  /** @type {{steps: Step[], detection?: Detection}} */
  let shown = { steps: [] };
  const map = siteMap(
    site,
    {
      summary: 'The track’s path. The table of steps has the same in words.',
      keys: [
        key('ring', 'muted', 'first'),
        key('dot', 'muted', 'latest'),
        key('line', 'undecided', 'coloured by belief'),
        key('arrow', 'text', 'weighed most'),
      ],
      overlay(scene) {
        paintPath(scene, outline, shown.steps);
        for (const { from, to } of shown.detection?.evidence ?? []) {
          const ends = [from, to ?? from].flatMap((state) => site.places.get(state) ?? []).map(scene.at);
          if (ends.length === 2) arrow(scene.pen, ends, { tone: 'text', short: 0.25 * radius(scene), width: 2.5 });
        }
      },
    },
    signal,
  );
  /** @param {Step[]} steps @param {Detection} [detection] */
  function show(steps, detection) {
    shown = { steps, detection };
    map.redraw();
  }
  return { node: map.node, show };
}

/** @param {Scene} scene @param {Outline} outline @param {Step[]} steps */
function paintPath(scene, outline, steps) {
  const { pen, site } = scene;
  // Each visit lands a little apart, so that a path which doubles back can be followed.
  const spread = 0.3 * radius(scene);
  const visits = steps.flatMap((step) => {
    const place = site.places.get(step.state);
    if (!place) return [];
    const { x, y } = scene.at(place);
    const { name, lead } = leader(step);
    return {
      x: x + spread * Math.cos(2.4 * step.step),
      y: y + spread * Math.sin(1.7 * step.step),
      stroke: blend('undecided', toneOf(outline, name), lead),
    };
  });
  Object.assign(pen, { lineWidth: 1.75, lineCap: 'round', globalAlpha: 0.75 });
  visits.slice(1).forEach(({ x, y, stroke }, i) => {
    pen.strokeStyle = stroke;
    pen.beginPath();
    pen.moveTo(visits[i].x, visits[i].y);
    pen.lineTo(x, y);
    pen.stroke();
  });
  pen.globalAlpha = 1;
  const last = visits.at(-1);
  if (!last) return;
  spot(pen, visits[0], colour('surface'), colour('muted'));
  spot(pen, last, last.stroke, colour('surface'));
}

/** @param {CanvasRenderingContext2D} pen @param {Point} centre @param {string} fillStyle @param {string} strokeStyle */
function spot(pen, { x, y }, fillStyle, strokeStyle) {
  Object.assign(pen, { fillStyle, strokeStyle, lineWidth: 2 });
  pen.beginPath();
  pen.arc(x, y, 6, 0, 2 * Math.PI);
  pen.fill();
  pen.stroke();
}
