// Signs in, then shows the view that the address names.
import { get } from './core/api.js';
import { element } from './core/dom.js';
import { renewing } from './core/poll.js';
import { currentRoute } from './core/route.js';
import { onSignOut, session, signOut, takeTokenFromAddress } from './core/session.js';
import { restoreTheme, switchTheme } from './core/theme.js';
import { livePage } from './live/live-page.js';
import { modelPage } from './models/model-page.js';
import { modelsPage } from './models/models-page.js';
import { rejectedPage } from './rejected/rejected-page.js';
import { signInPage } from './sign-in/sign-in-page.js';
import { trackPage } from './track/track-page.js';
import { empty, load } from './ui/states.js';

/** @import { Route } from './core/route.js' */

const main = element('main');
const renew = renewing();

/** @param {Route} route @param {AbortSignal} signal @returns {Promise<Node>} */
async function page(route, signal) {
  session.roles ??= (await get('/api/session', signal)).roles;
  const [section = 'live', first, second] = route.path;
  switch (section) {
    case 'live':
      return second === undefined ? livePage(route, signal) : trackPage(route, signal);
    case 'models':
      return first === undefined ? modelsPage(signal) : modelPage(route, signal);
    case 'rejected':
      return rejectedPage(route, signal);
    default:
      return empty('There is no such page', 'Choose a section above.');
  }
}

/** @param {string} [complaint] why the last token was dropped */
function show(complaint) {
  const signal = renew();
  takeTokenFromAddress();
  const route = currentRoute();
  document.title = [...route.path.slice(1).reverse(), 'Discern'].join(' · ');
  element('.bar nav').hidden = element('#sign-out').hidden = !session.token;
  for (const link of document.querySelectorAll('.bar nav a')) {
    link.ariaCurrent = link.getAttribute('href') === `#/${route.path[0] ?? 'live'}` ? 'page' : null;
  }
  main.replaceChildren(session.token ? load(signal, () => page(route, signal)) : signInPage(show, complaint));
  (main.querySelector('input') ?? main).focus({ preventScroll: true });
}

restoreTheme();
element('#theme').addEventListener('click', switchTheme);
element('#sign-out').addEventListener('click', () => signOut());
addEventListener('hashchange', () => {
  show();
  scrollTo(0, 0);
});
// A file that misses the drop zone would otherwise replace the page.
for (const type of ['dragover', 'drop']) {
  addEventListener(type, (event) => event.target instanceof HTMLInputElement || event.preventDefault());
}
onSignOut(show);
show();
