// Shows a complaint about a file together with the line that it is about.
import { h } from '../core/dom.js';
import { fileLines } from '../core/lines.js';

const AROUND = 2;

/** @param {{message: string, line?: number}} problem @param {() => Blob | Promise<Blob>} file */
export async function faultInFile({ message, line }, file) {
  const first = Math.max(1, (line ?? 0) - AROUND);
  const lines = line
    ? await Promise.resolve(file())
        .then((blob) => fileLines(blob, first, line + AROUND))
        .catch(() => [])
    : [];
  // The server puts the file's name and the line first, and both are in sight already.
  const cause = lines.length > 0 ? message.replace(new RegExp(`^.*?\\bline ${line}: `), '') : message;
  return h(
    'div',
    { class: 'fault', role: 'alert' },
    h('p', 'notice bad', lines.length > 0 ? [h('strong', '', `Line ${line}: `), cause] : cause),
    lines.length > 0 &&
      h(
        'div',
        { class: 'excerpt scroll', tabindex: 0 },
        lines.map((text, i) =>
          h('div', first + i === line ? 'at-fault' : '', h('span', '', first + i), h('code', '', text)),
        ),
      ),
  );
}
