// Asks for a token.
import { h } from '../core/dom.js';
import { signIn } from '../core/session.js';
import { field } from '../ui/forms.js';

/** @param {() => void} signedIn @param {string} [complaint] */
export function signInPage(signedIn, complaint) {
  const token = h('input', { type: 'password', name: 'token', required: true, autocomplete: 'off' });
  /** @param {Event} event */
  function onsubmit(event) {
    event.preventDefault();
    signIn(token.value.trim());
    signedIn();
  }
  return h(
    'form',
    { class: 'card stack sign-in', onsubmit },
    h(
      'div',
      '',
      h('h1', '', 'Sign in'),
      h(
        'p',
        'lead',
        'Discern tells which behaviour a tracked target follows, and what to do next to find out soonest.',
      ),
    ),
    complaint && h('p', { class: 'notice bad', role: 'alert' }, complaint),
    field('Token', token),
    h('button', { class: 'primary', type: 'submit' }, 'Sign in'),
    h('p', 'hint', 'Or open the link that ', h('code', '', 'discern up'), ' prints.'),
  );
}
