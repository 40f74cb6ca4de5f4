import { viewerAs } from '../testing/render-app';
import { accessRedirect } from './access';
import { languageRedirect } from './language-redirect';

describe('the language in a path', () => {
  const unprefixed =
    'login signup forgot-password reset-password dashboard admin resources members admin/resources admin/mutations admin/chat-logs';

  it.each(unprefixed.split(' '))('is added to /%s', (page) => {
    expect(languageRedirect(`/${page}`)).toBe(`/en/${page}`);
  });

  it.each([
    ['/', '/en'],
    ['/de', '/en'],
    ['/ar/members', '/en/members'],
    ['/zh-Hans/admin/mutations', '/en/admin/mutations'],
    ['/deu/login', '/en/login'],
    ['/pt-BR/login', '/pt/login'],
    ['/PT', '/pt'],
    ['/faq', '/en/faq'],
    ['/no-such-page/at-all', '/en/no-such-page/at-all'],
    ['//example.org', '/en//example.org'],
    ['/ru', null],
    ['/en/nowhere', null],
  ])('sends %s to %s', (path, expected) => {
    expect(languageRedirect(path)).toBe(expected);
  });
});

describe('the page wanted before logging in', () => {
  it.each([
    ['/en/admin/mutations', '/ru/admin/mutations'],
    ['/ru/dashboard?tab=settings', '/ru/dashboard?tab=settings'],
    ['/ru/resources?utm_source=a.b+c', '/ru/resources?utm_source=a.b+c'],
    ['https://example.org/en/x', '/ru/members'],
    ['//example.org', '/ru/members'],
    ['/en/..//example.org', '/ru/members'],
    ['/en/\\example.org', '/ru/members'],
    ['', '/ru/members'],
  ])('%s becomes %s', (next, expected) => {
    const location = { pathname: '/ru/login', search: `?${new URLSearchParams({ next })}` };
    expect(accessRedirect({ visitorsOnly: true }, viewerAs('USER'), location)).toBe(expected);
  });
});
