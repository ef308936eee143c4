// Numbers and times as people read them.
const whole = new Intl.NumberFormat('en');
const significant = new Intl.NumberFormat('en', { maximumSignificantDigits: 3, roundingPriority: 'auto' });
const clock = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium', hourCycle: 'h23' });
const dated = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'medium', hourCycle: 'h23' });

/** @param {number} value */
export function count(value) {
  return whole.format(Math.round(value));
}

/** "1 state", "2 states". @param {number} value @param {string} noun */
export function counted(value, noun) {
  return `${count(value)} ${noun}${value === 1 ? '' : 's'}`;
}

/** About three digits. @param {number} value */
export function figure(value) {
  if (value !== 0 && Math.abs(value) < 1e-4) return Number(value.toPrecision(2)).toExponential();
  return Math.abs(value) >= 1000 ? count(value) : significant.format(value);
}

/** Never rounds to 0% or 100%, which mean ruled out and proved. @param {number} share */
export function percent(share) {
  if (share > 0.9995 && share < 1) return '>99.9%';
  if (share > 0 && share < 0.0005) return '<0.1%';
  return `${Number((100 * share).toFixed(1))}%`;
}

/** The time of day, with the date unless that is today. @param {string} iso */
export function moment(iso) {
  const date = new Date(iso);
  return (date.toDateString() === new Date().toDateString() ? clock : dated).format(date);
}

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** A server's message as a sentence. @param {string} text */
export function sentence(text) {
  return capitalised(text) + (/[.?]$/.test(text) ? '' : '.');
}
