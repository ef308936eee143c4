// Builds elements. A string only ever becomes a text node, which is what keeps users' names from being markup.

/** @typedef {Node | string | number | null | undefined | false} Leaf */
/** @typedef {Leaf | unknown[]} Child a leaf, or a list of children */

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {string | Record<string, unknown>} [attributes] class names alone, or attributes; `onclick` and its like listen
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[T]}
 */
export function h(tag, attributes = '', ...children) {
  const node = document.createElement(tag);
  const named = typeof attributes === 'string' ? { class: attributes || null } : attributes;
  for (const [key, value] of Object.entries(named)) {
    if (typeof value === 'function') node.addEventListener(key.slice(2), /** @type {EventListener} */ (value));
    else if (value != null && value !== false) node.setAttribute(key, value === true ? '' : String(value));
  }
  return fill(node, ...children);
}

/** Replaces an element's children. @template {Element} E @param {E} node @param {...Child} children @returns {E} */
export function fill(node, ...children) {
  const leaves = children.flat(Infinity).filter((child) => child != null && child !== false);
  node.replaceChildren(...leaves.map((child) => (child instanceof Node ? child : String(child))));
  return node;
}

/** A user's name, kept from reordering the words around it. @param {string} text */
export function named(text) {
  return h('bdi', '', text);
}

/** Items with commas between, and a word before the last. @param {Leaf[]} items @param {string} word */
export function listed(items, word) {
  return items.flatMap((item, i) => [i === 0 ? '' : i === items.length - 1 ? ` ${word} ` : ', ', item]);
}

/** An element of index.html. @param {string} selector */
export function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * Redraws a part of the page from polled data only if that has changed, so that focus and selection survive.
 * @template T @param {Element} node @param {(data: T) => Child} draw @returns {(data: T) => void}
 */
export function redrawing(node, draw) {
  let shown = '';
  return (data) => {
    const json = JSON.stringify(data);
    if (json !== shown) fill(node, draw(data));
    shown = json;
  };
}
