// The theme's colours, for canvases.
import { h } from './dom.js';
import { onThemeChange } from './theme.js';

/** As many as css/theme.css has. */
export const SERIES_COUNT = 8;

/** @type {Map<string, number[]>} */
const resolved = new Map();
onThemeChange(() => resolved.clear());

/** @param {string} tone */
function channels(tone) {
  let rgb = resolved.get(tone);
  if (!rgb) {
    const probe = document.body.appendChild(h('span'));
    probe.style.color = `var(--${tone})`;
    rgb = (getComputedStyle(probe).color.match(/[\d.]+/g) ?? []).slice(0, 3).map(Number);
    probe.remove();
    resolved.set(tone, rgb);
  }
  return rgb;
}

/** @param {string} tone a custom property of css/theme.css, without its dashes @param {number} [opacity] */
export function colour(tone, opacity = 1) {
  return `rgb(${channels(tone).join(' ')} / ${opacity})`;
}

/** The colour a share of the way from one tone to another. @param {string} from @param {string} to @param {number} share */
export function blend(from, to, share) {
  const end = channels(to);
  return `rgb(${channels(from)
    .map((start, i) => Math.round(start + (end[i] - start) * share))
    .join(' ')})`;
}

/** The tone of the nth group or curve. @param {number} index */
export function seriesTone(index) {
  return index < 0 ? 'undecided' : `series-${index % SERIES_COUNT}`;
}

/** Gives an element's style sheet a tone to use. @template {HTMLElement} E @param {E} node @param {string} tone */
export function toned(node, tone) {
  node.style.setProperty('--tone', `var(--${tone})`);
  return node;
}
