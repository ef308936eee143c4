// What the reports of jobs have in common.
import { h } from '../core/dom.js';
import { count, percent } from '../core/format.js';
import { interval, tile } from '../ui/parts.js';

/** @import { Child } from '../core/dom.js' */
/** @import { Estimate } from '../core/types.js' */

/** @param {Child} text @param {Child} [mark] */
export function headline(text, mark) {
  return h('p', 'headline', mark, text);
}

/** @param {Child} title @param {...Child} content */
export function part(title, ...content) {
  return h('section', 'stack tight', h('h3', '', title), ...content);
}

/** Two things side by side where there is room, or one alone. @param {...Child} things */
export function beside(...things) {
  return h('div', 'beside', ...things);
}

/** The server indents the items of a list. @param {string[]} [sentences] */
export function notes(sentences = []) {
  return (
    sentences.length > 0 &&
    h(
      'div',
      'prose',
      sentences.map((text) => h('p', text.startsWith(' ') ? 'item' : '', text)),
    )
  );
}

/** @param {{right: Estimate, wrong: Estimate, undecided: Estimate}} outcomes */
export function outcomeTiles({ right, wrong, undecided }) {
  return Object.entries({ Right: right, Wrong: wrong, Undecided: undecided }).map(([label, share]) =>
    tile(label, percent(share.value), interval(share)),
  );
}

/** @param {number} shown @param {number} states */
export function cutNote(shown, states) {
  return shown < states && h('p', 'footnote', `This covers the first ${count(shown)} of ${count(states)} states.`);
}
