import { succeed } from '../factories';

/** A mutation, a second after the one before, so that no two things tie in a list. */
export function act(browser, name, args = {}, selection = '') {
  browser.site.clock.advance(1000);
  return succeed(browser, name, args, selection);
}

export const SOURCES = [{ title: 'An example', url: 'https://example.org/source' }];

export const reviewOf = (...languages) => ({
  reviewer: 'Dr Example',
  reviewedOn: '2026-02-14',
  languages,
});

/** Everything that quoting, JSON or an encoding could get wrong. */
export const AWKWARD = 'Здравствуйте! Olá, "amigos" \\N \'); null\n\t{a,b} 👁️ \u2028 fim';
