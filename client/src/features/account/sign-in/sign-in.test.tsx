import { screen, waitFor } from '@testing-library/react';
import { field, renderApp, result, viewerAs } from '../../../testing/render-app';

const PARENT = {
  ...{ title: 'MS', forename: 'Ana', surname: 'Lima', childName: 'Bia', yearOfBirth: '2019' },
  ...{ country: 'BR', city: 'Recife', email: ' Ana@Example.org ' },
  ...{ password: 'long enough', confirmPassword: 'long enough' },
  ...{ agreedToTerms: true, agreedToDisclaimer: true },
};

describe('signing up', () => {
  it('lists the 47 countries first, named and sorted for the language, then the rest', async () => {
    await renderApp('/ru/signup');
    const names = [...field('country').options].slice(1).map(({ text }) => text);
    const divider = [...field('country').options].slice(1).findIndex(({ disabled }) => disabled);

    expect(divider).toBe(47);
    expect([names[0], names[46]]).toEqual(['Австралия', 'Япония']);
    expect(names.slice(divider)).toEqual(expect.arrayContaining(['Ангола', 'Казахстан']));
  });

  it('shows problems in the order of the form, and sends nothing', async () => {
    const { fill, press, sent } = await renderApp('/en/signup');
    await fill({ ...PARENT, forename: ' ', yearOfBirth: '19', confirmPassword: 'other' });
    await press('submit');

    const summary = await screen.findByTestId('error-summary');
    expect([...summary.querySelectorAll('a')].map((link) => link.textContent)).toEqual([
      'Forename: Please fill this in',
      `Child’s year of birth: Enter a year from 1900 to ${new Date().getFullYear()}`,
      'Confirm password: Passwords do not match',
    ]);
    expect(summary).toHaveFocus();
    expect(field('forename')).toHaveAccessibleDescription('Please fill this in');
    expect(sent('SignUp')).toEqual([]);
  });

  it("sends cleaned values, without a child's details once she says she is a specialist", async () => {
    const refused = result({
      viewer: null,
      userErrors: [{ __typename: 'UserError', code: 'SIGN_UP_REFUSED', field: null, limit: null }],
    });
    const { user, fill, press, sent } = await renderApp('/en/signup', {
      answers: { SignUp: refused },
    });
    await fill(PARENT);
    await user.click(screen.getByLabelText("I'm a specialist"));
    await fill({ organization: 'Clinic' });
    await press('submit');

    expect(await screen.findByTestId('error-summary')).toHaveTextContent(
      /Failed to create account.*try logging in/,
    );
    expect(sent('SignUp')[0].input).toMatchObject({
      ...{ userType: 'SPECIALIST', organization: 'Clinic', childName: null, yearOfBirth: null },
      ...{ email: 'ana@example.org', phoneCountryCode: '+55', phoneNumber: null },
    });
  });
});

describe('logging in', () => {
  it('keeps what was typed when the network fails', async () => {
    const { fill, press } = await renderApp('/pt/login');
    await fill({ email: 'ana@example.org', password: 'secret' });
    await press('submit');

    expect(await screen.findByTestId('toast-error')).toHaveTextContent('Não sabemos se deu certo');
    expect(field('password')).toHaveValue('secret');
  });

  it('lets her in only after the second step', async () => {
    const viewer = viewerAs('USER');
    const { fill, press, sent, router } = await renderApp('/en/login?next=/en/terms', {
      answers: {
        LogIn: result({ viewer: null, pendingFactors: ['TOTP'] }),
        SecondFactorCodeVerify: result({ viewer }),
      },
    });
    await fill({ email: 'ana@example.org', password: 'secret' });
    await press('submit');
    await screen.findByTestId('code-form');
    expect(router.state.location.pathname).toBe('/en/login');

    await fill({ code: '123 456' });
    await press('submit');
    await waitFor(() => expect(router.state.location.pathname).toBe('/en/terms'));
    expect(sent('SecondFactorCodeVerify')).toEqual([{ code: '123456' }]);
  });
});
