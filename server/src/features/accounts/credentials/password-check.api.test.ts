import { createTestApp, PASSWORD } from '../../../testing';

const site = createTestApp();

describe('credentials that share a request', () => {
  const attempt = (alias, email, password) =>
    `${alias}: logIn(input: { email: "${email}", password: "${password}" }) {
      userErrors { code } viewer { email } }`;
  const REFUSED = { userErrors: [{ code: 'INVALID_CREDENTIALS' }], viewer: null };
  const OTHER = 'another long password';

  test('aliased logins, in requests sent at once, are each judged by their own', async () => {
    const ana = await site.signedInAs('USER');
    const olga = await site.signedInAs('USER', { password: OTHER, confirmPassword: OTHER });
    const tries = (email, right, wrong) =>
      site.visitor().graphql(`mutation { ${attempt('before', email, wrong)}
        ${attempt('right', email, right)} ${attempt('after', email, wrong)} }`);

    const answers = await Promise.all([
      tries(ana.email, PASSWORD, OTHER),
      tries(olga.email, OTHER, PASSWORD),
    ]);

    expect(answers.map(({ data }) => data)).toEqual(
      [ana, olga].map(({ email }) => ({
        before: REFUSED,
        right: { userErrors: [], viewer: { email } },
        after: REFUSED,
      })),
    );
  });

  test.each(['', 'a guess'])('beside “%s”, none is taken from the URL or body', async (typed) => {
    const { email } = await site.signedInAs('USER');
    const browser = site.visitor();
    const stray = { email, password: PASSWORD };

    const response = await browser.fetch(`/graphql?${new URLSearchParams(stray)}`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ ...stray, query: `mutation { ${attempt('a', email, typed)} }` }),
    });

    expect((await response.json()).data.a.userErrors).toHaveLength(1);
    expect(await browser.call('viewer')).toBeNull();
  });
});
