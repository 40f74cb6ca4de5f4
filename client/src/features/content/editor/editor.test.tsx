import { screen, waitFor, within } from '@testing-library/react';
import { field, renderApp, result, viewerAs } from '../../../testing/render-app';

const ENGLISH = { question: 'Why?', answer: 'Because.' };
const RUSSIAN = { question: 'Почему?', answer: 'Потому.' };
const SOURCES = [{ title: 'A paper', url: 'https://example.org/' }];
const ENTRY = {
  ...{ __typename: 'ContentEntry', id: '1', kind: 'HOME_FAQ', slug: 'why' },
  ...{ name: { text: 'Why?', language: 'en' }, promptedBy: null, correction: null },
  ...{ published: true, version: 3, reviews: [], values: { ...ENGLISH, sources: SOURCES } },
  originalLanguage: 'en',
  translations: [
    { language: 'ru', status: 'CURRENT', text: RUSSIAN, madeFrom: ENGLISH },
    { language: 'pt', status: 'MISSING', text: null, madeFrom: null },
  ],
};

async function openEditor(answers = {}) {
  const pageInfo = { hasNextPage: false, endCursor: null };
  const entries = { totalCount: 1, pageInfo, nodes: [ENTRY] };
  const app = await renderApp('/en/admin/content/home-faq', {
    viewer: viewerAs('ADMIN'),
    answers: { ContentEntries: { entries, corrections: { totalCount: 0 } }, ...answers },
  });
  await app.press('edit');
  return app;
}

const marks = () =>
  screen.getAllByRole('tab').map((tab) => tab.querySelector('[data-state]').dataset.state);

it('marks a translation outdated as the English is typed, until she confirms it', async () => {
  const { fill, press, sent } = await openEditor({ ContentEntryUpdate: result() });
  expect(marks()).toEqual(['CURRENT', 'CURRENT', 'MISSING']);

  await fill({ answer: 'For a reason.' });
  expect(marks()).toEqual(['CURRENT', 'OUTDATED', 'MISSING']);

  await press('tab-ru');
  await fill({ 'ru.stillHolds': true });
  expect(marks()).toEqual(['CURRENT', 'CURRENT', 'MISSING']);

  await press('submit');
  await waitFor(() => expect(sent('ContentEntryUpdate')).toHaveLength(1));
  expect(sent('ContentEntryUpdate')[0]).toEqual({
    id: '1',
    expectedVersion: 3,
    input: {
      ...{ question: 'Why?', answer: 'For a reason.', sources: SOURCES, published: true },
      ...{ slug: 'why', meaningChanged: true },
      ...{ originalLanguage: 'en', en: null, ru: { ...RUSSIAN, stillHolds: true }, pt: null },
    },
  });
});

it('opens the tab that holds a mistake, and the summary leads back to it', async () => {
  const { fill, press, user } = await openEditor();
  await press('tab-pt');
  await fill({ 'pt.question': 'Por quê?' });
  await press('tab-en');

  await press('submit');

  const link = await within(await screen.findByTestId('error-summary')).findByRole('link');
  expect(link.textContent).toContain('Answer (Português)');
  expect(screen.getByTestId('panel-pt').hidden).toBe(false);
  expect(marks()[2]).toBe('PROBLEM');

  await press('tab-en');
  await user.click(link);
  expect(screen.getByTestId('panel-pt').hidden).toBe(false);
  expect(document.activeElement).toBe(field('pt.answer'));
});

it('says that a text is too large to send, and does not blame the connection', async () => {
  const { fill, press } = await openEditor();
  await fill({ answer: 'For a reason.' });
  globalThis.fetch = async () => Response.json({ errors: [{ message: '' }] }, { status: 413 });

  await press('submit');

  const summary = await screen.findByTestId('error-summary');
  expect(summary.textContent).toContain('too much text to send at once');
  expect(field('answer').value).toBe('For a reason.');
});

it('previews what is typed, as text', async () => {
  const { fill, user } = await openEditor();
  await user.click(within(screen.getByTestId('panel-en')).getByTestId('show-preview'));

  await fill({ answer: '<b>New</b>' });

  expect(screen.getByTestId('preview').textContent).toContain('<b>New</b>');
});

it('keeps every language’s typing when the save fails', async () => {
  const { fill, press } = await openEditor();
  await fill({ answer: 'Typed.' });
  await press('tab-ru');
  await fill({ 'ru.answer': 'Набрано.' });

  await press('submit');

  await screen.findByTestId('error-summary');
  expect([field('answer').value, field('ru.answer').value]).toEqual(['Typed.', 'Набрано.']);
});
