import { screen, waitFor } from '@testing-library/react';
import { renderApp, result, viewerAs } from '../../testing/render-app';
import gene from '../../../../server/starter/gene.json';

const child = (changes = {}) => ({
  ...{ __typename: 'AffectedPerson', id: '1', version: 4, relation: 'CHILD', name: 'Bia' },
  ...{ birthYear: 2018, country: null, geneticallyConfirmed: null, variants: [] },
  ...{ consents: [], inProfile: false, mayBeSameAs: [] },
  ...changes,
});

function open(path, affectedPeople, { userType = 'PARENT', ...answers } = {}) {
  const viewer = viewerAs('USER');
  const profile = { __typename: 'Profile', id: viewer.id, userType };
  return renderApp(path, {
    viewer,
    answers: {
      AffectedPeople: {
        affectedPeople,
        diaryExports: [],
        viewer: { __typename: 'Viewer', id: viewer.id, profile },
      },
      Register: { studyInvitations: [], diaryExports: [] },
      AffectedPersonCreate: result(),
      AffectedPersonUpdate: result(),
      AffectedPersonMerge: result(),
      ...answers,
    },
  });
}

const expectSent = (app, name, variables) =>
  waitFor(() => expect(app.sent(name)).toMatchObject(variables));

it('lets an affected adult add herself with a year, asking for no child and no consent', async () => {
  const app = await open('/en/family', [], { userType: 'AFFECTED' });
  await app.press('add');
  await app.fill({ birthYear: '1990' });
  expect(document.querySelector('[name="name"], [type="checkbox"]')).toBeNull();
  await app.press('submit');

  await expectSent(app, 'AffectedPersonCreate', [{ input: { relation: 'SELF', birthYear: 1990 } }]);
});

it('ticks no consent for her, and joins the register without the one to contact', async () => {
  const app = await open('/en/study-register', [child()]);
  await app.press('change-register');
  await app.fill({ country: 'PT', geneticallyConfirmed: 'NO' });
  await app.press('submit');
  expect(await screen.findByTestId('field-error')).toHaveTextContent('only if you agree');

  await app.fill({ agreedToRegister: true });
  await app.press('submit');
  const input = { name: 'Bia', agreedToRegister: true, agreedToContact: false };
  await expectSent(app, 'AffectedPersonUpdate', [{ id: '1', expectedVersion: 4, input }]);
});

it('sends no consent with an edit', async () => {
  const consents = ['STUDY_REGISTER', 'STUDY_CONTACT'];
  const app = await open('/en/family', [
    child({ country: 'BR', geneticallyConfirmed: 'NO', consents }),
  ]);
  await app.press('edit');
  await app.fill({ name: 'Beatriz' });
  await app.press('submit');

  await expectSent(app, 'AffectedPersonUpdate', [{ input: { name: 'Beatriz' } }]);
  expect(JSON.stringify(app.sent('AffectedPersonUpdate'))).not.toContain('agreed');
});

it('saves a child who looks the same as another only on her word', async () => {
  const refusal = { code: 'CHILD_ALREADY_ADDED', field: null, limit: null, message: '' };
  const app = await open('/en/family', [child()], {
    AffectedPersonCreate: ({ isAnotherChild }) =>
      result(isAnotherChild ? {} : { userErrors: [{ __typename: 'UserError', ...refusal }] }),
  });
  await app.press('add');
  await app.fill({ relation: 'CHILD', birthYear: '2018' });
  await app.press('submit');
  await app.press('confirm-no');
  expect(await screen.findByTestId('error-summary')).toHaveTextContent('on your list already');

  await app.press('submit');
  await app.press('confirm-yes');
  const tries = [false, false, true].map((isAnotherChild) => ({ isAnotherChild }));
  await expectSent(app, 'AffectedPersonCreate', tries);
});

it('suggests the profile’s name, not a private nickname, for two records of one child', async () => {
  const app = await open('/en/family', [
    child({ inProfile: true }),
    child({ id: '2', name: 'Pipoca', mayBeSameAs: ['1'] }),
  ]);
  await app.press('same-child');
  await app.press('submit');

  const input = { duplicateId: '1', name: 'Bia', birthYear: 2018 };
  await expectSent(app, 'AffectedPersonMerge', [{ id: '2', input }]);
});

it('saves a variant only once she has said what the report says of it, and never the report', async () => {
  const app = await open('/en/family', [], {
    ReportReference: { geneReferenceJson: JSON.stringify(gene) },
    AffectedPersonCreate: result(),
  });
  await app.press('add');
  await app.fill({ relation: 'CHILD', birthYear: '2019', report: 'Bia Lima: c.8-11del' });
  await screen.findByTestId('finding');
  await app.press('submit');
  expect(app.sent('AffectedPersonCreate')).toEqual([]);

  for (const label of [/^On both copies/, 'c.8_11del', 'No, nothing else']) {
    await app.user.click(screen.getByLabelText(label));
  }
  await app.press('submit');

  await waitFor(() => expect(app.sent('AffectedPersonCreate')).toHaveLength(1));
  const [{ input }] = app.sent('AffectedPersonCreate');
  expect(input.variants).toEqual([{ name: 'c.8_11del', copies: 'BOTH_COPIES' }]);
  expect(JSON.stringify(input)).not.toContain('Lima');
});
