// Light or dark: the system's choice until the user makes one.
const KEY = 'discern.theme';
const systemDark = matchMedia('(prefers-color-scheme: dark)');
const changes = new EventTarget();

function apply() {
  document.documentElement.dataset.theme = localStorage.getItem(KEY) ?? (systemDark.matches ? 'dark' : 'light');
  changes.dispatchEvent(new Event('change'));
}

export function restoreTheme() {
  systemDark.addEventListener('change', apply);
  apply();
}

/** A switch back to the system's theme follows the system again. */
export function switchTheme() {
  const toDark = document.documentElement.dataset.theme !== 'dark';
  if (toDark === systemDark.matches) localStorage.removeItem(KEY);
  else localStorage.setItem(KEY, toDark ? 'dark' : 'light');
  apply();
}

/** For canvases, which style sheets do not repaint. @param {() => void} listener @param {AbortSignal} [signal] */
export function onThemeChange(listener, signal) {
  changes.addEventListener('change', listener, { signal });
}
