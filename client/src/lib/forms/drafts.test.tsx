import { act, screen, waitFor } from '@testing-library/react';
import { field, renderApp, result, viewerAs } from '../../testing/render-app';

const PROFILE = {
  ...{ __typename: 'Profile', userType: 'PARENT', title: 'MS', forename: 'Ana', surname: 'Lima' },
  ...{ childName: 'Bia', yearOfBirth: 2019, organization: null, country: 'GB', city: 'Leeds' },
  ...{ phoneCountryCode: '+44', phoneNumber: null, receiveNewsletter: true },
};

/** A member, and a server whose copy of her profile the test can change. */
function memberAndServer() {
  const account = viewerAs('USER');
  const profile = { ...PROFILE, id: account.id };
  const viewer = () => ({ ...account, language: 'en', profile: { ...profile } });
  const answers = {
    Viewer: () => ({ viewer: viewer() }),
    OwnProfile: () => ({ viewer: viewer() }),
    LogIn: () => result({ viewer: viewer(), pendingFactors: [] }),
    LogOut: result(),
  };
  return { viewer, profile, answers };
}

const asksBeforeReload = () =>
  !window.dispatchEvent(new Event('beforeunload', { cancelable: true }));

const go = (router, to) => act(() => router.navigate(to));
async function leaveAndComeBack(router, form) {
  await go(router, '/en/nowhere');
  await waitFor(() => expect(screen.queryByTestId(form)).toBeNull());
  await go(router, -1);
  await screen.findByTestId(form);
}

test('a contact message survives a link and Back, until it is sent', async () => {
  const answers = { ContactMessageSend: result() };
  const { router, fill, press } = await renderApp('/en/contact', { answers });
  await fill({ name: 'Ana', email: 'ana@example.org', message: 'Half written' });

  await leaveAndComeBack(router, 'contact-form');

  await waitFor(() => expect(field('message')).toHaveValue('Half written'));
  expect(asksBeforeReload()).toBe(true);
  await press('submit');
  await screen.findByTestId('sent');
  expect(asksBeforeReload()).toBe(false);
  await leaveAndComeBack(router, 'contact-form');
  expect(field('message')).toHaveValue('');
});

test('a profile edit survives them too, and undoes nothing that was saved meanwhile', async () => {
  const { viewer, profile, answers } = memberAndServer();
  const { router, fill } = await renderApp('/en/dashboard', { viewer: viewer(), answers });
  await screen.findByTestId('profile-form');
  await fill({ city: 'York' });
  profile.receiveNewsletter = false;

  await leaveAndComeBack(router, 'profile-form');

  await waitFor(() => expect(field('city')).toHaveValue('York'));
  expect(field('receiveNewsletter')).not.toBeChecked();
});

test('nothing that was typed comes back after a logout, and nothing is stored', async () => {
  const { answers } = memberAndServer();
  const { router, fill, press } = await renderApp('/en/signup', { answers });
  async function logIn() {
    await go(router, '/en/login?next=/en/dashboard');
    await screen.findByTestId('login-form');
    await fill({ email: 'ana@example.org', password: 'secret' });
    await press('submit');
    await screen.findByTestId('profile-form');
  }
  await fill({ childName: 'Iracema' });
  await logIn();
  await fill({ city: 'Garanhuns' });

  await press('logout');
  await waitFor(() => expect(router.state.location.pathname).toBe('/en'));

  const stored = JSON.stringify([localStorage, sessionStorage, router.state.location]);
  expect(stored).not.toMatch(/Iracema|Garanhuns/);
  await go(router, '/en/signup');
  await screen.findByTestId('signup-form');
  expect(field('childName')).toHaveValue('');
  await logIn();
  expect(field('city')).toHaveValue('Leeds');
});

test('the profile takes back what the server stored, and sends a number with its code', async () => {
  const { viewer, profile, answers } = memberAndServer();
  const brazilian = { phoneCountryCode: '+55', phoneNumber: '11912345678' };
  answers.ProfileUpdate = () => {
    Object.assign(profile, brazilian);
    return result({ viewer: viewer(), stored: viewer() });
  };
  const { fill, press, sent } = await renderApp('/en/dashboard', { viewer: viewer(), answers });
  await screen.findByTestId('profile-form');

  await fill({ phoneNumber: '+55 11 91234-5678' });
  await press('submit');

  await waitFor(() => expect(field('phoneCountryCode')).toHaveValue('+55'));
  expect(field('phoneNumber')).toHaveValue('11912345678');
  await fill({ phoneNumber: '07911 123457' });
  await press('submit');
  await screen.findByTestId('error-summary');
  expect(sent('ProfileUpdate')).toEqual([
    { input: { phoneCountryCode: '+44', phoneNumber: '+55 11 91234-5678' } },
  ]);
});

test('Back asks before it discards new recovery codes', async () => {
  const { viewer, answers } = memberAndServer();
  const factor = { __typename: 'SecondFactor', id: '1', kind: 'TOTP', name: 'Phone' };
  answers.SecondFactors = {
    secondFactors: [{ ...factor, createdAt: '2026-01-05T14:30:00.000Z' }],
    recoveryCodesLeft: 1,
  };
  answers.RecoveryCodesReplace = result({ recoveryCodes: ['abcd-efgh'] });
  const { router, fill, press } = await renderApp('/en/contact', { viewer: viewer(), answers });
  await go(router, '/en/dashboard?tab=settings');
  await press('replace-codes');
  await fill({ password: 'secret' });
  await press('submit');
  await screen.findByTestId('recovery-codes');

  await go(router, -1);
  await press('confirm-no');

  expect(screen.getByTestId('recovery-codes')).toHaveTextContent('abcd-efgh');
  expect(asksBeforeReload()).toBe(true);
});
