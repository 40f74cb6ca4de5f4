import { screen, waitFor } from '@testing-library/react';
import { renderApp } from '../../testing/render-app';

const sources = [{ __typename: 'Source', title: 'A paper', url: 'https://example.org/' }];

it('labels an untranslated chapter, and says exactly what a clinician has read', async () => {
  const review = { __typename: 'Review', language: 'ru', reviewer: 'Dr A', reviewedOn: '2026' };
  const chapter = (id, language, review) => ({
    ...{ __typename: 'GuideSection', title: 'Title', body: 'Words', hasDiagram: false },
    ...{ id, slug: id, language, review, sources },
  });
  const guideSections = [chapter('1', 'en', null), chapter('2', 'ru', review)];
  await renderApp('/ru/guide', { answers: { Guide: { guideSections } } });

  const [english, russian] = await screen.findAllByTestId('chapter');
  expect(english.querySelector('h2').lang).toBe('en');
  expect(english.textContent).toMatch(/На английском.*Ещё не проверено врачом.*A paper/);
  expect(russian.textContent).toContain('Проверено: Dr A, 2026');
  expect(russian.textContent).not.toContain('На английском');
});

it('frames a chapter’s quotation as one warning, however deeply it is nested', async () => {
  const body = 'Calm\n\n> Act now\n>\n> > ![picture](https://example.org/a.png) Really';
  const chapter = {
    __typename: 'GuideSection',
    id: '1',
    slug: 'one',
    language: 'en',
    title: 'Title',
    body,
  };
  const guideSections = [{ ...chapter, hasDiagram: false, review: null, sources }];
  await renderApp('/en/guide', { answers: { Guide: { guideSections } } });

  const warning = await screen.findByRole('note', { name: 'Warning' });
  expect(warning.textContent.trim()).toMatch(/^Act now\s+Really$/);
  expect(warning.querySelector('img')).toBe(null);
});

it('puts the name on the sheet as typed, in the chosen language, and sends it nowhere', async () => {
  const handout = { __typename: 'Handout', slug: 'school', title: 'Letter', review: null, sources };
  const { user, sent, router } = await renderApp('/en/guide/school', {
    answers: {
      Handouts: ({ language }) => ({ handouts: [{ ...handout, language, body: 'For {name}.' }] }),
    },
  });
  const name = '*Ana* [x](https://example.org) $& <b>';

  await user.click(await screen.findByRole('textbox', { name: /child’s name/ }));
  await user.paste(name);
  await user.selectOptions(screen.getByLabelText('Language to print in'), 'pt');

  await waitFor(() => expect(screen.getByTestId('sheet').lang).toBe('pt-BR'));
  expect(screen.getByTestId('sheet').textContent).toContain(`For ${name}.`);
  expect(screen.getByTestId('sheet').textContent).toContain('Ainda não revisado');
  expect(sent('Handouts')).toEqual([{ language: 'en' }, { language: 'pt' }]);
  expect(JSON.stringify([router.state.location, localStorage, sessionStorage])).not.toMatch(/Ana/);
});
