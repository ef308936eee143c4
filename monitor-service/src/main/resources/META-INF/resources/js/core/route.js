// Addresses within the page, such as #/live/park/cam3-17?at=…

/** @typedef {{path: string[], query: Record<string, string>}} Route */
/** @typedef {Record<string, string | number | null | undefined>} Query */

/** @returns {Route} */
export function currentRoute() {
  const [path, query] = location.hash.slice(1).split('?');
  return {
    // Unlike decodeURIComponent, this takes a stray percent sign as it is.
    path: path
      .split('/')
      .filter(Boolean)
      .map((part) => new URLSearchParams(`=${part}`).get('') ?? ''),
    query: Object.fromEntries(new URLSearchParams(query)),
  };
}

/** A path of escaped parts, with the parameters that have a value. @param {Array<string | number>} path @param {Query} query */
export function address(path, query = {}) {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== '');
  const search = new URLSearchParams(given.map(([key, value]) => [key, String(value)])).toString();
  return `/${path.map(encodeURIComponent).join('/')}${search && `?${search}`}`;
}

/** @param {Array<string | number>} path @param {Query} [query] */
export function href(path, query) {
  return `#${address(path, query)}`;
}

/** Shows a view afresh, even if it is the one in sight. @param {Array<string | number>} path @param {Query} [query] */
export function go(path, query) {
  if (location.hash === href(path, query)) dispatchEvent(new HashChangeEvent('hashchange'));
  else location.hash = href(path, query);
}

/** Keeps a view's choices in the address, for a reload or the way back. @param {Array<string | number>} path @param {Query} query */
export function remember(path, query) {
  history.replaceState(null, '', href(path, query));
}
