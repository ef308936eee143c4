// The theme's colours, for canvases.
import { h } from './dom.js';
import { onThemeChange } from './theme.js';

/** As many as css/theme.css has. */
export const SERIES_COUNT = 8;
/** Black and white stand out about equally against this. */
const MID_GREY = 120;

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

/** @param {string} from @param {string} to @param {number} share */
function mixed(from, to, share) {
  const end = channels(to);
  return channels(from).map((start, i) => Math.round(start + (end[i] - start) * share));
}

/** The colour a share of the way from one tone to another. @param {string} from @param {string} to @param {number} share */
export function blend(from, to, share) {
  return `rgb(${mixed(from, to, share).join(' ')})`;
}

/** The tone of text that can be read on such a colour. @param {string} from @param {string} to @param {number} share */
export function inkOnBlend(from, to, share) {
  const [red, green, blue] = mixed(from, to, share);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > MID_GREY ? 'ink-dark' : 'ink-light';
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
