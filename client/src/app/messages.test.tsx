// A missing message fails any test.
import { screen } from '@testing-library/react';
import { PAGES } from '@shared/paths';
import { messagesOf } from '../lib/messages';
import { ru } from '../testing/messages';
import { renderApp, viewerAs } from '../testing/render-app';
import { routes } from './routes';

const permissionsIn = (all) =>
  all.flatMap(({ handle, children = [] }) => handle?.permission ?? permissionsIn(children));
const mayDoAll = () => ({ ...viewerAs('ADMIN'), permissions: permissionsIn(routes) });
const pages = Object.values(PAGES).filter(Boolean);

test('the chat brings its own messages', async () => {
  const { press } = await renderApp('/ru/nowhere');
  expect(messagesOf('ru')).not.toHaveProperty(['chat.subtitle']);

  await press('open-chat');

  expect(await screen.findByRole('dialog')).toHaveTextContent(ru['chat.subtitle']);
});

test.each(pages)('/ru/%s has its messages', async (page) => {
  const viewer = ['login', 'signup'].includes(page) ? null : mayDoAll();
  const { router } = await renderApp(`/ru/${page}`, { viewer });

  expect(router.state.location.pathname).toBe(`/ru/${page}`);
  expect(document.querySelector('h1')).toHaveTextContent(/[а-я]/i);
  expect(document.querySelector('h1')).not.toHaveTextContent(ru['crash.title']);
});
