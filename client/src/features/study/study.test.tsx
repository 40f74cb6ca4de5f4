import { screen, waitFor, within } from '@testing-library/react';
import { pageOf, renderApp, result, viewerAs } from '../../testing/render-app';

const admin = () => ({ ...viewerAs('ADMIN'), permissions: ['OWN_ACCOUNT', 'MANAGE_STUDIES'] });

it('sends a yes only after she agrees to the introduction', async () => {
  const invitation = {
    ...{ __typename: 'StudyInvitation', id: '1', createdAt: '2026-03-01T12:00:00Z', version: 3 },
    ...{ organiser: 'Eye Clinic', url: null, closed: false, answer: null, diaries: [] },
    text: { language: 'ru', title: 'Исследование', body: '<b>Текст</b>' },
  };
  const app = await renderApp('/en/invitations', {
    viewer: viewerAs('USER'),
    answers: {
      Invitations: { studyInvitations: [invitation], diaryExports: [] },
      InvitationAnswer: result(),
    },
  });
  expect(await screen.findByText('<b>Текст</b>')).toHaveAttribute('lang', 'ru');

  await app.press('interested');
  expect(await screen.findByTestId('confirm')).toHaveTextContent(/Eye Clinic.*does not enrol/);
  await app.press('confirm-no');
  expect(app.sent('InvitationAnswer')).toEqual([]);

  await app.press('interested');
  await app.press('confirm-yes');
  await waitFor(() =>
    expect(app.sent('InvitationAnswer')).toEqual([
      { id: '1', answer: 'INTERESTED', readVersion: 3 },
    ]),
  );
});

it('gives each chart’s figures as labels and as a table', async () => {
  const tally = (category) => [{ __typename: 'RegisterTally', category, people: 3, reachable: 2 }];
  const registerOverview = {
    families: 2,
    byCountry: tally('BR'),
    byBirthDecade: tally('2010'),
    byConfirmation: tally('YES'),
  };
  const app = await renderApp('/en/admin/register', {
    viewer: admin(),
    answers: {
      RegisterOverview: { registerOverview },
      RegisteredPeople: { registeredPeople: pageOf([]) },
    },
  });

  const charts = await screen.findAllByTestId('chart');
  expect(charts.map((chart) => within(chart).getByRole('listitem').textContent)).toEqual([
    'Brazil: 3',
    '2010–2019: 3',
    'Yes: 3',
  ]);
  await app.user.click(within(charts[0]).getByText('Show as a table'));
  expect(await within(charts[0]).findByTestId('row')).toHaveTextContent('Brazil32');
});

it('says how many families a study will reach before it is sent', async () => {
  const study = {
    ...{
      __typename: 'Study',
      id: '1',
      version: 2,
      organiser: 'Eye Clinic',
      url: null,
      sentAt: null,
    },
    ...{ countries: [], bornFrom: null, bornTo: null, confirmedOnly: false, closed: false },
    ...{ title: 'A study', body: 'Words', originalLanguage: 'en', translations: [] },
    audience: {
      toInvite: 7,
      withoutTranslation: 2,
      unconfirmed: 0,
      invited: 0,
      interested: 0,
      declined: 0,
    },
  };
  const app = await renderApp('/en/admin/studies', {
    viewer: admin(),
    answers: { Studies: { studies: pageOf([study]) }, StudySend: result() },
  });

  await app.press('send');
  expect(await screen.findByTestId('confirm')).toHaveTextContent(
    /Invite 7 families\?.*their language: 2/,
  );
  expect(app.sent('StudySend')).toEqual([]);
  await app.press('confirm-yes');
  await waitFor(() => expect(app.sent('StudySend')).toEqual([{ id: '1', expectedVersion: 2 }]));
});
