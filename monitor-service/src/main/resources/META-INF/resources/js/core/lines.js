// Reads the start of a file that may be far larger than the browser's memory.

const GZIP_MAGIC = 0x1f8b;
const LONGEST_LINE = 2000;

/** A range of lines, counted from 1, of a file that may be gzipped. @param {Blob} file @param {number} first @param {number} last */
export async function fileLines(file, first, last) {
  const isPacked = file.size > 2 && new DataView(await file.slice(0, 2).arrayBuffer()).getUint16(0) === GZIP_MAGIC;
  return streamLines(
    isPacked ? file.stream().pipeThrough(new DecompressionStream('gzip')) : file.stream(),
    first,
    last,
  );
}

/** @param {ReadableStream} bytes @param {number} first @param {number} last */
export async function streamLines(bytes, first, last) {
  const reader = bytes.pipeThrough(new TextDecoderStream()).getReader();
  const kept = [];
  let [number, rest] = [0, ''];
  for (let done = false; !done && number < last;) {
    const chunk = await reader.read();
    done = chunk.done;
    // A carriage return at the end of a chunk may be half of a line break.
    const lines = (rest + (chunk.value ?? (rest && '\n'))).split(/\r\n|\n|\r(?!$)/);
    rest = (lines.pop() ?? '').slice(0, LONGEST_LINE);
    for (const line of lines) if (++number >= first && number <= last) kept.push(line.slice(0, LONGEST_LINE));
  }
  await reader.cancel();
  return kept;
}
