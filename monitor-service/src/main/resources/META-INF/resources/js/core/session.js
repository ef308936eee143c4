// The token, kept for this tab only.
const KEY = 'discern.token';

/** @type {{token: string | null, roles: string[] | null}} */
export const session = { token: sessionStorage.getItem(KEY), roles: null };

/** @type {(complaint?: string) => void} */
let signedOut = () => {};

/** @param {string} token */
export function signIn(token) {
  sessionStorage.setItem(KEY, token);
  Object.assign(session, { token, roles: null });
}

/** @param {string} [complaint] */
export function signOut(complaint) {
  sessionStorage.removeItem(KEY);
  Object.assign(session, { token: null, roles: null });
  signedOut(complaint);
}

/** @param {(complaint?: string) => void} listener */
export function onSignOut(listener) {
  signedOut = listener;
}

/** Signs in from a link. Browsers never send a fragment, so no server log has the token. */
export function takeTokenFromAddress() {
  if (!location.hash.startsWith('#token=')) return;
  // A token may hold a plus sign, which a query would read as a space.
  const token = new URLSearchParams(location.hash.slice(1).replaceAll('+', '%2B')).get('token');
  history.replaceState(null, '', '#/live');
  if (token) signIn(token);
}

export function isAdmin() {
  return session.roles?.includes('admin') ?? false;
}
