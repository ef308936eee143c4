// The records that could not be used, each with its reason.
import { api, get } from '../core/api.js';
import { h, named, redrawing } from '../core/dom.js';
import { sentence } from '../core/format.js';
import { poll } from '../core/poll.js';
import { go, href } from '../core/route.js';
import { select } from '../ui/forms.js';
import { heading, time } from '../ui/parts.js';
import { empty, loading, trouble } from '../ui/states.js';

/** @import { Route } from '../core/route.js' */
/** @typedef {{time: string, reason: string, monitor: string | null, key?: string | null, keyBase64?: string, record?: string | null, recordBase64?: string, cut?: boolean, part?: number, parts?: number}} Rejection */

const PAGE = 100;
/** A batch is rejected within a millisecond or two, and pages can only be cut between milliseconds. */
const OLDER_PAGE = 1000;

/** @param {Route} route @param {AbortSignal} signal */
export async function rejectedPage({ query: { monitor, until } }, signal) {
  /** @type {Array<{name: string}>} */
  const monitors = (await get(api(['monitors']), signal).catch(() => ({ items: [] }))).items;
  const connection = trouble();
  const place = h('div', 'stack', loading());
  const show = redrawing(place, (/** @type {{items: Rejection[], complete: boolean}} */ { items, complete }) => {
    const last = items.at(-1);
    if (!last && !complete)
      return h('div', 'card', empty('None among the latest records', 'The topic discern.rejected may have older ones.'));
    if (!last)
      return h(
        'div',
        'card',
        empty(
          'Nothing has been rejected',
          'An observation that is malformed, or names an unknown monitor or action, is listed here with its reason.',
        ),
      );
    return [
      h('ol', 'card rejections', items.map(entry)),
      h(
        'div',
        'row end',
        until && h('a', { class: 'button', href: href(['rejected'], { monitor }) }, 'Newest'),
        !complete &&
          h('a', { class: 'button', href: href(['rejected'], { monitor, until: nextUntil(last, until) }) }, 'Older'),
      ),
    ];
  });
  poll({ millis: 3000, signal, report: connection.report }, async () =>
    show(await get(api(['rejected'], { monitor, until, limit: until ? OLDER_PAGE : PAGE }), signal)),
  );
  return h(
    'div',
    'page narrow',
    heading({
      title: 'Rejected records',
      lead: 'Observations that could not be used, newest first. Each is kept whole in the topic discern.rejected.',
      actions: select(
        {
          'aria-label': 'Monitor',
          onchange: (/** @type {{target: HTMLSelectElement}} */ { target }) =>
            go(['rejected'], { monitor: target.value }),
        },
        [['', 'All monitors'], ...monitors.map(({ name }) => [name])],
        monitor,
      ),
    }),
    connection.node,
    place,
  );
}

/** The next page repeats this one's last millisecond, unless that filled it. @param {Rejection} last @param {string} [until] */
function nextUntil({ time: when }, until) {
  const last = Date.parse(when);
  return new Date(until && last >= Date.parse(until) ? last - 1 : last).toISOString();
}

/** @param {Rejection} rejection */
function entry({ time: when, reason, monitor, key, keyBase64, record, recordBase64, cut, part, parts }) {
  const notes = [
    monitor && h('span', '', 'monitor ', named(monitor)),
    key && h('span', '', 'key ', named(key)),
    keyBase64 && h('span', '', 'key, in Base64, ', keyBase64),
    recordBase64 !== undefined && h('span', '', 'not text, so shown in Base64'),
    parts && h('span', '', `part ${part} of ${parts}`),
    cut && h('span', '', 'shortened here'),
  ];
  return h(
    'li',
    '',
    h('strong', '', sentence(reason)),
    time(when),
    h('pre', '', recordBase64 ?? (record || '(empty)')),
    h('div', 'row hint', notes),
  );
}
