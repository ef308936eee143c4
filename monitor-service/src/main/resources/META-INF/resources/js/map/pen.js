// Strokes that several drawings share.
import { colour } from '../core/palette.js';

/** @import { Point } from '../core/types.js' */

/**
 * Writes a line of text, shortened to a width.
 * @param {CanvasRenderingContext2D} pen @param {string} text @param {Point} at
 * @param {{tone?: string, align?: CanvasTextAlign, bold?: boolean, halo?: boolean, width?: number}} style
 */
export function caption(pen, text, { x, y }, { tone = 'muted', align = 'center', bold, halo, width = 140 }) {
  Object.assign(pen, {
    font: `${bold ? 600 : 400} 11px Inter, system-ui, sans-serif`,
    textAlign: align,
    textBaseline: 'middle',
  });
  const letters = [...text];
  const fitting = Math.floor((letters.length * width) / pen.measureText(text).width);
  const shown = fitting >= letters.length ? text : `${letters.slice(0, Math.max(1, fitting - 1)).join('')}…`;
  if (halo) {
    Object.assign(pen, { strokeStyle: colour('surface'), lineWidth: 3, lineJoin: 'round' });
    pen.strokeText(shown, x, y);
  }
  pen.fillStyle = colour(tone);
  pen.fillText(shown, x, y);
}

/** Fills a head that points along a line, with its tip short of the end.
 * @param {CanvasRenderingContext2D} pen @param {Point[]} line @param {number} short @param {number} size */
export function arrowhead(pen, [from, to], short, size) {
  pen.save();
  pen.translate(to.x, to.y);
  pen.rotate(Math.atan2(to.y - from.y, to.x - from.x));
  pen.beginPath();
  pen.moveTo(-short, 0);
  pen.lineTo(-short - size, -0.45 * size);
  pen.lineTo(-short - size, 0.45 * size);
  pen.fill();
  pen.restore();
}

/** An arrow between two states, which stops short of both centres; a ring, if they are the same.
 * @param {CanvasRenderingContext2D} pen @param {Point[]} line @param {{tone: string, short: number, width: number}} style */
export function arrow(pen, [from, to], { tone, short, width }) {
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const along = (/** @type {number} */ far) => [
    from.x + ((to.x - from.x) * far) / length,
    from.y + ((to.y - from.y) * far) / length,
  ];
  const head = Math.min(4 * width, length / 2);
  Object.assign(pen, { strokeStyle: colour(tone), fillStyle: colour(tone), lineWidth: width, lineCap: 'round' });
  pen.beginPath();
  if (length === 0) pen.arc(from.x, from.y, Math.max(4, short), 0, 2 * Math.PI);
  else for (const [x, y] of [along(short), along(length - short - head)]) pen.lineTo(x, y);
  pen.stroke();
  if (length > 0) arrowhead(pen, [from, to], short, head);
}
