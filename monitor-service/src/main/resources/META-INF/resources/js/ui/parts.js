// The small pieces that every view is made of.
import { fill, h, named } from '../core/dom.js';
import { count, moment, percent } from '../core/format.js';
import { toned } from '../core/palette.js';

/** @import { Child, Leaf } from '../core/dom.js' */
/** @import { Estimate } from '../core/types.js' */

/** @param {{title: Child, lead?: Child, back?: [string, Child], beside?: Child, actions?: Child}} parts */
export function heading({ title, lead, back, beside, actions }) {
  return h(
    'header',
    'heading',
    h(
      'div',
      '',
      back && h('a', { class: 'back', href: back[0] }, '← ', back[1]),
      h('div', 'row', h('h1', '', title), beside),
      lead && h('p', 'lead', lead),
    ),
    h('div', 'row', actions),
  );
}

/** @param {{title: Child, hint?: Child, actions?: Child, kind?: string}} head @param {...Child} content */
export function card({ title, hint, actions, kind = '' }, ...content) {
  return h(
    'section',
    `card ${kind}`,
    h(
      'header',
      '',
      h('div', '', h('h2', '', title), hint && h('p', 'hint', hint)),
      actions && h('div', 'row', actions),
    ),
    ...content,
  );
}

/** @param {Child} text @param {'good' | 'warning' | 'bad' | 'muted'} tone */
export function badge(text, tone) {
  return toned(h('span', 'badge', text), tone);
}

/** A group's name beside its colour. @param {string} name @param {string} tone */
export function chip(name, tone) {
  return toned(h('span', 'chip', named(name)), tone);
}

/** @param {string} iso */
export function time(iso) {
  return h('time', { datetime: iso, title: iso }, moment(iso));
}

/** @param {string} label @param {Child} value @param {Child} [detail] */
export function tile(label, value, detail) {
  return h('div', 'tile', h('span', 'label', label), h('strong', '', value), detail && h('span', 'hint', detail));
}

/** @param {Estimate} estimate @param {(value: number) => string} [format] */
export function interval({ low, high }, format = percent) {
  return `${format(low)} to ${format(high)}`;
}

/** Shares of a whole, side by side. @param {Array<{name: string, share: number, tone: string}>} parts */
export function shareBar(parts) {
  const shown = parts.filter(({ share }) => share >= 0.002);
  const label = shown.map(({ name, share }) => `${name} ${percent(share)}`).join(', ');
  return h(
    'span',
    { class: 'share-bar', role: 'img', 'aria-label': label, title: label },
    shown.map(({ share, tone }) => {
      const part = toned(h('span'), tone);
      part.style.width = `${100 * share}%`;
      return part;
    }),
  );
}

/** A table that scrolls sideways where it must. A header that starts with # is for numbers.
 * @param {Leaf[]} headers @param {Child[][]} rows */
export function table(headers, rows) {
  const kinds = headers.map((header) => (typeof header === 'string' && header.startsWith('#') ? 'number' : null));
  const titles = headers.map((header, i) =>
    h('th', { scope: 'col', class: kinds[i] }, kinds[i] ? String(header).slice(1) : header),
  );
  return h(
    'div',
    { class: 'scroll', tabindex: 0 },
    h(
      'table',
      '',
      h('thead', '', h('tr', '', titles)),
      h(
        'tbody',
        '',
        rows.map((row) =>
          h(
            'tr',
            '',
            row.map((cell, i) => h('td', { class: kinds[i] }, cell)),
          ),
        ),
      ),
    ),
  );
}

/** Replaces a table with a newer one, keeping its scroll and the link that has the focus. @param {HTMLElement} place @param {Child} newer */
export function refill(place, newer) {
  const focused = place.contains(document.activeElement) ? document.activeElement?.getAttribute('href') : undefined;
  const { scrollTop = 0, scrollLeft = 0 } = place.firstElementChild ?? {};
  const fresh = /** @type {HTMLElement} */ (fill(place, newer).firstElementChild);
  fresh.scrollTo(scrollLeft, scrollTop);
  if (focused === undefined) return;
  ([...fresh.querySelectorAll('a')].find((link) => link.getAttribute('href') === focused) ?? fresh).focus({
    preventScroll: true,
  });
}

const MOST_ROWS = 100;

/** A table of any length, of which the rows that match a search are shown.
 * @template {{name: string}} T @param {Leaf[]} headers @param {T[]} states @param {(state: T) => Child[]} cells */
export function stateTable(headers, states, cells) {
  const place = h('div', 'tall');
  const search = h('input', {
    type: 'search',
    placeholder: 'Find a state',
    'aria-label': 'Find a state',
    oninput: show,
  });
  function show() {
    const found = states.filter(({ name }) => name.toLowerCase().includes(search.value.trim().toLowerCase()));
    fill(
      place,
      table(headers, found.slice(0, MOST_ROWS).map(cells)),
      found.length === 0 && h('p', 'footnote', 'No state has that in its name.'),
      found.length > MOST_ROWS &&
        h('p', 'footnote', `The first ${MOST_ROWS} of ${count(found.length)}; search for others.`),
    );
  }
  show();
  return h('div', 'stack tight', states.length > 10 && search, place);
}
