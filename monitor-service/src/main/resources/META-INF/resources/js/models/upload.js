// Takes a model or a log, by drag and drop or from the file chooser, and makes a version of it.
import { api, get, send } from '../core/api.js';
import { fill, h, named } from '../core/dom.js';
import { fileLines } from '../core/lines.js';
import { go } from '../core/route.js';
import { ask, button, field, numberInput, select } from '../ui/forms.js';
import { faultInFile } from './excerpt.js';
import { cancel, finished, progress, storeLog, submit } from './jobs.js';
import { columnsField, pairs } from './option-fields.js';

/** @import { Job, Version } from '../core/types.js' */

/** @param {string} [model] that gets the new version; else the file's name is suggested */
export function dropZone(model) {
  const chooser = h('input', { type: 'file', hidden: true, onchange: () => take(chooser.files?.[0]) });
  const node = h(
    'div',
    {
      class: 'drop-zone',
      ondragover: () => node.classList.add('over'),
      ondragleave: () => node.classList.remove('over'),
      ondrop: (/** @type {DragEvent} */ event) => take(event.dataTransfer?.files[0]),
    },
    h('strong', '', model ? 'Drop a new version here' : 'Drop a model or a labelled log here'),
    !model &&
      h(
        'p',
        'hint',
        'A model is JSON, or CSV with the columns ',
        h('code', '', 'model, state, action, next, probability'),
        '. A log has ',
        h('code', '', 'track, label, state'),
        ', and Discern learns a model from it.',
      ),
    button('Choose a file', () => chooser.click()),
    chooser,
  );

  /** @param {File | undefined} file */
  async function take(file) {
    node.classList.remove('over');
    if (!file) return;
    chooser.value = '';
    askAbout(file, model ?? suggestedName(file), await looksLikeLog(file));
  }
  return node;
}

/** @param {File} file */
function suggestedName({ name }) {
  return name
    .replace(/(\.\w{2,6})?(\.gz)?$/i, '')
    .replace(/[^\p{L}\p{M}\p{N}._-]+/gu, '-')
    .replace(/^[._-]+|-+$/g, '')
    .slice(0, 100);
}

/** Only presets the choice in the dialog. @param {File} file */
async function looksLikeLog(file) {
  const head = (await fileLines(file, 1, 20).catch(() => [])).join('\n');
  return /\b(track|label)\b/i.test(head) && !/\b(probability|transitions)\b/i.test(head);
}

/** @param {File} file @param {string} name @param {boolean} isLog */
function askAbout(file, name, isLog) {
  const working = h('div', 'place');
  const forLogs = h(
    'div',
    { class: 'stack', hidden: !isLog },
    h(
      'div',
      'pair',
      field('Wrong verdicts allowed, in %', numberInput('error', 2, 0.001, 49, 'any')),
      field('Grid cell size', numberInput('cell', '', 1e-9, 1e12, 'any'), 'If the log has x and y, not states.'),
    ),
    columnsField(),
  );
  const kind = select(
    { name: 'kind', onchange: () => (forLogs.hidden = kind.value !== 'log') },
    [
      ['model', 'A model'],
      ['log', 'A log to learn from'],
    ],
    isLog ? 'log' : 'model',
  );
  ask(
    { title: ['Upload ', named(file.name)], verb: 'Upload', explain: (problem) => faultInFile(problem, () => file) },
    [
      h(
        'div',
        'pair',
        field(
          'Model name',
          h('input', { name: 'name', value: name, required: true, maxlength: 100 }),
          'A name in use gets a new version.',
        ),
        field('This file is', kind),
      ),
      forLogs,
      working,
    ],
    async (values, signal) => {
      await checkReadable(file);
      const made =
        values.kind === 'log'
          ? learn(file, values, working, signal)
          : send('POST', api(['models', values.name.trim(), 'versions']), file);
      const version = await made.finally(() => fill(working));
      await check(version);
      if (!signal.aborted)
        go(['models', version.model, version.version], { tab: values.kind === 'log' ? 'learning' : null });
    },
  );
}

/** @param {File} file @param {Record<string, string>} values @param {HTMLElement} working @param {AbortSignal} signal @returns {Promise<Version>} */
async function learn(file, { name, error, cell, columns }, working, signal) {
  const options = {
    error: Number(error) / 100,
    columns: pairs(columns),
    grid: cell ? { x: 0, y: 0, cell: Number(cell) } : undefined,
  };
  const log = await storeLog(file);
  signal.throwIfAborted();
  const job = await submit('learn', { log }, options, name.trim());
  const bar = progress(job, false);
  fill(working, bar.node);
  const done = await finished(job, bar.update, signal).catch(async (problem) => {
    if (signal.aborted) await cancel(job);
    throw problem;
  });
  return get(api(['models', done.model ?? '', 'versions', done.version ?? '']));
}

/** A browser will not read a file that was saved again, and fetch would blame the network. @param {File} file */
async function checkReadable(file) {
  await file
    .slice(0, 1)
    .arrayBuffer()
    .catch(() => {
      throw new Error('This file has changed, or cannot be read. Cancel, and choose it again.');
    });
}

/** Whether it is detectable is the first thing to know of a version, so that is asked at once. @param {Version} version */
async function check({ model, version, candidates }) {
  /** @type {{items: Job[]}} */
  const { items } = await get(api(['jobs'], { model }));
  const isAsked = items.some((job) => job.version === version && job.kind === 'synthesis' && job.status === 'done');
  if (candidates.length > 1 && !isAsked) await submit('synthesis', { model: { model, version } });
}
