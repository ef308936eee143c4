// Fields, and dialogs that ask before something is changed.
import { fill, h } from '../core/dom.js';
import { sentence } from '../core/format.js';

/** @import { Child } from '../core/dom.js' */

/** @param {string} label @param {HTMLElement} control @param {string} [hint] */
export function field(label, control, hint) {
  return h('label', 'field', h('span', 'label', label), control, hint && h('span', 'hint', hint));
}

/** @param {Record<string, unknown>} attributes @param {string[][]} options values with their labels @param {string} [chosen] */
export function select(attributes, options, chosen) {
  return h(
    'select',
    attributes,
    options.map(([value, label]) => h('option', { value, selected: value === chosen }, label ?? value)),
  );
}

/** @param {string} name @param {number | string} value @param {number} min @param {number} max @param {number | 'any'} [step] */
export function numberInput(name, value, min, max, step = 1) {
  return h('input', { name, value, min, max, step, type: 'number', required: value !== '' });
}

/** @param {Child} label @param {() => unknown} onclick @param {string} [kind] */
export function button(label, onclick, kind) {
  return h('button', { type: 'button', class: kind, onclick }, label);
}

/** @param {Error} problem */
export function complaint(problem) {
  return h('p', { class: 'notice bad', role: 'alert' }, sentence(problem.message));
}

/**
 * Opens a form, which closes once `submit` succeeds. A failure is shown in it, with all that was typed kept.
 * @param {{title: Child, lead?: Child, verb: string, explain?: (problem: Error) => Child | Promise<Child>}} words
 * @param {Child} fields
 * @param {(values: Record<string, string>, cancelled: AbortSignal) => Promise<unknown>} submit
 */
export function ask({ title, lead, verb, explain = complaint }, fields, submit) {
  const closed = new AbortController();
  const outcome = h('div', 'place');
  const confirm = h('button', { class: 'primary', type: 'submit' }, verb);
  const form = h(
    'form',
    { class: 'stack', onsubmit },
    h('div', '', h('h2', { id: 'dialog-title' }, title), lead && h('p', 'lead', lead)),
    fields,
    outcome,
    h(
      'div',
      'row end',
      button('Cancel', () => dialog.close()),
      confirm,
    ),
  );
  /** @type {HTMLDialogElement} */
  const dialog = h('dialog', { 'aria-labelledby': 'dialog-title', onclose: () => closed.abort() }, form);
  closed.signal.addEventListener('abort', () => dialog.remove());
  addEventListener('hashchange', () => closed.abort(), { signal: closed.signal });

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (confirm.ariaBusy) return;
    confirm.ariaBusy = 'true';
    fill(outcome);
    try {
      await submit(
        Object.fromEntries([...new FormData(form)].map(([key, value]) => [key, String(value)])),
        closed.signal,
      );
      dialog.close();
    } catch (problem) {
      fill(outcome, await explain(/** @type {Error} */ (problem)));
    }
    confirm.ariaBusy = null;
  }

  document.querySelector('main')?.append(dialog);
  dialog.showModal();
}
