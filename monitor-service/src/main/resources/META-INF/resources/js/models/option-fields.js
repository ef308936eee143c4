// Options that are typed as on the command line.
import { h } from '../core/dom.js';
import { field } from '../ui/forms.js';

/** @param {string} name @param {string} placeholder @param {boolean} [required] */
export function textInput(name, placeholder, required = false) {
  return h('input', { name, placeholder, required, autocomplete: 'off', spellcheck: 'false' });
}

export function columnsField() {
  return field('Column names', textInput('columns', 'track=id, label=class'), 'Only where the log has its own.');
}

/** "a, b" as a list. @param {string} text */
export function names(text, separator = ',') {
  const all = text
    .split(separator)
    .map((name) => name.trim())
    .filter(Boolean);
  return all.length > 0 ? all : undefined;
}

/** "a=1, b=2" as an object. @template [T=string] @param {string} text @param {(value: string) => T} [read] */
export function pairs(text, read = (value) => /** @type {T} */ (value), separator = ',') {
  const entries = names(text, separator)?.map((pair) => {
    const [, name, value] = /^(.+?)\s*=\s*(.+)$/.exec(pair) ?? [];
    if (!name) throw new Error(`“${pair}” needs the form name=value`);
    return [name, read(value)];
  });
  return entries && Object.fromEntries(entries);
}

/** @param {string} text */
export function number(text) {
  if (Number.isNaN(Number(text))) throw new Error(`“${text}” is not a number`);
  return text === '' ? undefined : Number(text);
}
