import { screen, waitFor } from '@testing-library/react';
import { field, renderApp, result, viewerAs } from '../../testing/render-app';

const refusal = (code) =>
  result({ userErrors: [{ __typename: 'UserError', code, field: null, limit: null }] });

it('comes back to the code after a reload, takes a corrected address, and lets her in', async () => {
  const { fill, press, sent, router } = await renderApp('/en/signup?next=/en/terms', {
    answers: {
      SignUpEmail: { signUpEmail: 'ana@exmaple.org' },
      SignUpCodeSend: result(),
      SignUpCodeVerify: result({ viewer: viewerAs('USER') }),
    },
  });
  expect(await screen.findByTestId('code-sent-to')).toHaveTextContent('ana@exmaple.org');

  await press('correct-email');
  await fill({ email: '\u0430na@example.org' });
  await press('submit');
  expect(await screen.findByTestId('error-summary')).toHaveTextContent('Cyrillic letter “\u0430”');
  await fill({ email: 'ana@example.org' });
  await press('submit');
  expect(await screen.findByTestId('code-sent-to')).toHaveTextContent('ana@example.org');
  expect(sent('SignUpCodeSend')).toEqual([{ email: 'ana@example.org' }]);

  await fill({ code: '123 456' });
  await press('submit');
  await waitFor(() => expect(router.state.location.pathname).toBe('/en/terms'));
});

it('asks whose an unproved account is as a step of the reset, keeping the password', async () => {
  const { fill, press, sent, router } = await renderApp('/en/reset-password#token=abc', {
    answers: {
      PasswordReset: ({ input }) => (input.city ? result() : refusal('PROFILE_CHECK_NEEDED')),
    },
  });
  await fill({ password: 'long enough', confirmPassword: 'long enough' });
  await press('submit');

  expect(await screen.findByRole('heading', { name: 'Is this account yours?' })).toHaveFocus();
  expect(screen.queryByTestId('error-summary')).toBeNull();
  expect(field('password')).toHaveValue('long enough');
  await fill({ surname: 'Lima', city: 'Recife' });
  await press('submit');
  await waitFor(() => expect(router.state.location.pathname).toBe('/en/login'));
  expect(sent('PasswordReset')[1].input).toMatchObject({ surname: 'Lima', token: 'abc' });
});

it('takes staff with no second factor to where they add one', async () => {
  const viewer = { ...viewerAs('USER'), role: 'ADMIN', needsSecondFactor: true };
  const { router } = await renderApp('/en/admin/inbox', { viewer });

  await screen.findByTestId('add-totp');
  expect(router.state.location).toMatchObject({
    pathname: '/en/two-step-login',
    search: '?next=%2Fen%2Fadmin%2Finbox',
  });
});
