// What a part of the page shows when it has nothing, is waiting or has failed.
import { fill, h } from '../core/dom.js';
import { sentence } from '../core/format.js';

/** @import { Child } from '../core/dom.js' */

/** @param {string} title @param {Child} advice @param {...Child} actions */
export function empty(title, advice, ...actions) {
  return h('div', 'state empty', h('strong', '', title), h('p', '', advice), ...actions);
}

/** @param {string} [text] */
export function loading(text = 'Loading…') {
  return h('div', { class: 'state loading', role: 'status' }, h('span', 'spinner'), text);
}

/** @param {Error} problem @param {() => void} retry */
function failed(problem, retry) {
  return h(
    'div',
    { class: 'state failed', role: 'alert' },
    h('strong', '', 'This could not be loaded'),
    h('p', '', sentence(problem.message)),
    h('button', { type: 'button', onclick: retry }, 'Try again'),
  );
}

/** A place that waits, then shows what was made or why it was not. @param {AbortSignal} signal @param {() => Promise<Child>} make */
export function load(signal, make) {
  const place = h('div', 'place');
  async function run() {
    fill(place, loading());
    try {
      fill(place, await make());
    } catch (problem) {
      if (!signal.aborted) fill(place, failed(/** @type {Error} */ (problem), run));
    }
  }
  run();
  return place;
}

/** A line that appears while repeated work is failing. @param {string} [consequence] */
export function trouble(consequence = 'What you see may be out of date; trying again.') {
  const node = h('p', { class: 'notice warning', role: 'status', hidden: true });
  /** @param {Error | null} problem */
  function report(problem) {
    const text = problem ? `${sentence(problem.message)} ${consequence}` : '';
    node.hidden = !problem;
    if (node.textContent !== text) node.textContent = text;
  }
  return { node, report };
}
