import { isNonNullType } from 'graphql';
import {
  addResource,
  addVariant,
  createTestApp,
  operationsOf,
  PASSWORD,
  registerInput,
  signUpInput,
} from '../src/testing';
import { sampleOf, textPathsOf } from './sample-input';

const site = createTestApp({ environment: () => ({ RATE_LIMIT_SCALE: '1000' }) });

/** NUL, half an emoji, a direction mark, a bare accent, and what SQL, ICU and arrays read. */
const ODD_TEXT = 'a\0\ud83dя \u202e\u0301👁 %_\\\'"{x},$1 :id';

/** Arguments that would succeed, so that each odd value gets as far as it can. */
async function validArguments(admin) {
  const variant = { sourceType: 'Clinic', cdnaChange: 'c.1A>G' };
  const resource = { title: 'Title', description: 'Words', category: 'VIDEO' };
  const passwords = { password: PASSWORD, confirmPassword: PASSWORD };
  const factor = { input: { name: 'Phone', password: PASSWORD } };
  const contact = { name: 'Ana', email: 'ana@example.org', topic: 'GENERAL', message: 'Hello' };
  const ids = { variant: await addVariant(admin), resource: await addResource(admin) };
  return () => ({
    adminSetUp: { input: { token: 'x', email: 'ana@example.org', ...passwords } },
    contactMessageSend: { input: contact },
    emailCorrect: { input: { email: 'ana@example.org', password: PASSWORD } },
    geneVariantCreate: { input: variant },
    geneVariantUpdate: { id: ids.variant, input: {} },
    logIn: { input: { email: 'nobody@example.org', password: PASSWORD } },
    passkeyEnrol: factor,
    passwordReset: { input: { token: 'x', ...passwords } },
    profileUpdate: { input: {} },
    affectedPersonCreate: { input: registerInput() },
    affectedPersonMerge: { id: 'x', input: { duplicateId: 'y', birthYear: 2018 } },
    affectedPersonUpdate: { id: 'x', input: registerInput() },
    resourceCreate: { input: resource },
    resourceUpdate: { id: ids.resource, input: {} },
    secondFactorDelete: { id: 'x', password: PASSWORD },
    signUp: { input: signUpInput() },
    studyCreate: { input: { organiser: 'Clinic', title: 'Study', body: 'Words' } },
    totpEnrol: factor,
  });
}

function withValue(target, [key, ...rest], value) {
  const inner = rest.length > 0 ? withValue(target?.[key], rest, value) : value;
  return key === 0 ? [inner] : { ...target, [key]: inner };
}

test.each([
  ['odd characters', ODD_TEXT],
  ['only a NUL', '\0'],
])('%s in any text input cause no internal error', async (_, text) => {
  const admin = await site.signedInAs('ADMIN');
  const valid = await validArguments(admin);
  const unexpected = [];

  for (const { name, args } of operationsOf(site.app.schema)) {
    const required = args.filter(({ type }) => isNonNullType(type));
    const sample = Object.fromEntries(required.map((arg) => [arg.name, sampleOf(arg.type)]));
    for (const path of args.flatMap((arg) => textPathsOf(arg.type, [arg.name]))) {
      const browser = name === 'signUp' ? site.visitor() : admin;
      const { errors } = await browser.attempt(
        name,
        withValue(valid()[name] ?? sample, path, text),
      );
      const code = errors?.[0].extensions.code;
      if (code && code !== 'BAD_USER_INPUT') unexpected.push(`${name} ${path.join('.')}: ${code}`);
    }
  }

  expect(unexpected).toEqual([]);
});

test('null in any optional argument or field causes no internal error', async () => {
  const admin = await site.signedInAs('ADMIN');
  const valid = await validArguments(admin);
  const isOptional = ({ type }) => !isNonNullType(type);

  for (const { name, args } of operationsOf(site.app.schema)) {
    const paths = args.flatMap((arg) => {
      const fields = Object.values((arg.type.ofType ?? arg.type).getFields?.() ?? {});
      const inside = fields.filter(isOptional).map((field) => [arg.name, field.name]);
      return isOptional(arg) ? [[arg.name], ...inside] : inside;
    });
    for (const path of paths) {
      const browser = name === 'signUp' ? site.visitor() : admin;
      await browser.attempt(name, withValue(valid()[name], path, null));
    }
  }

  expect(site.logs).toEqual([]);
});

test('what is saved is what is read back', async () => {
  const admin = await site.signedInAs('ADMIN');
  const input = { sourceType: ODD_TEXT, cdnaChange: 'c.1A>G', tags: [ODD_TEXT, 'NULL'] };
  const selection = 'geneVariant { id sourceType tags }';

  const { geneVariant } = await admin.call('geneVariantCreate', { input }, selection);

  const stored = await admin.call('geneVariant', { id: geneVariant.id }, 'id sourceType tags');
  expect(stored).toEqual(geneVariant);
  expect(stored.sourceType).toBe('aя \u0301👁 %_\\\'"{x},$1 :id');
});
