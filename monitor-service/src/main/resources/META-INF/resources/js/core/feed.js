// Server-sent events. EventSource cannot send a token but in the URL, so this reads them with fetch.
import { request } from './api.js';
import { inSight, poll } from './poll.js';

/** The server sends a comment every 5 s, so a longer silence is a dead connection. */
const SILENCE_MILLIS = 15_000;

/**
 * Follows a feed until the signal aborts, and resumes from the last id whenever the connection drops. A hidden tab gives
 * its connection up meanwhile, as a browser has only six for each server.
 * @param {() => string} url asked at each connection
 * @param {AbortSignal} signal
 * @param {{event: (data: string, id: string) => void, report?: (problem: Error | null) => void}} listener
 */
export function follow(url, signal, { event, report = () => {} }) {
  poll({ millis: 1000, signal, report: (problem) => problem && !document.hidden && report(problem) }, async () => {
    await inSight(signal);
    const connection = new AbortController();
    const drop = () => connection.abort(new Error('the connection was lost'));
    const options = { signal: AbortSignal.any([signal, connection.signal]) };
    document.addEventListener('visibilitychange', drop, options);
    let watchdog = setTimeout(drop, SILENCE_MILLIS);
    try {
      const response = await request(url(), { ...options, headers: { Accept: 'text/event-stream' } });
      report(null);
      await read(response, (blocks) => {
        clearTimeout(watchdog);
        watchdog = setTimeout(drop, SILENCE_MILLIS);
        for (const block of blocks) {
          const data = field(block, 'data:');
          if (data) event(data, field(block, 'id:'));
        }
      });
    } finally {
      clearTimeout(watchdog);
      drop();
    }
  });
}

/** Hands over whole events only: one that is cut short comes again after resuming.
 * @param {Response} response @param {(blocks: string[]) => void} take */
async function read(response, take) {
  const reader = /** @type {ReadableStream} */ (response.body).pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const blocks = (rest + chunk.value).split('\n\n');
    rest = blocks.pop() ?? '';
    take(blocks);
  }
}

/** @param {string} block @param {string} name */
function field(block, name) {
  return (
    block
      .split('\n')
      .find((line) => line.startsWith(name))
      ?.slice(name.length)
      .trim() ?? ''
  );
}
