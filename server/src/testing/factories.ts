import { TOTP } from 'otpauth';
import { SAMPLE_FILES } from './sample-files';

export const PASSWORD = 'correct horse';

let members = 0;

/** A parent's valid sign-up form, with an address of its own. */
export function signUpInput(changes = {}) {
  const { password = PASSWORD } = changes;
  return {
    userType: 'PARENT',
    title: 'MRS',
    forename: 'Ana',
    surname: 'Souza',
    childName: 'Bia',
    yearOfBirth: 2018,
    country: 'BR',
    city: 'Recife',
    email: `member${++members}@example.org`,
    password,
    confirmPassword: password,
    agreedToTerms: true,
    agreedToDisclaimer: true,
    ...changes,
  };
}

/** Calls a mutation that a test only needs to succeed. */
export async function succeed(browser, name, args = {}, selection = '') {
  const payload = await browser.call(name, args, selection);
  if (payload.userErrors.length > 0) throw new Error(JSON.stringify(payload.userErrors));
  return payload;
}

/** Returns the id of a new variant, published unless told otherwise. */
export async function addVariant(admin, changes = {}) {
  const required = { sourceType: 'Clinic', cdnaChange: 'c.339C>A' };
  const input = { ...required, pathogenicity: 'PATHOGENIC', published: true, ...changes };
  return (
    await succeed(
      admin,
      'geneVariantCreate',
      { input, isAnotherRecord: true },
      'geneVariant { id }',
    )
  ).geneVariant.id;
}

/** Returns the id of a new resource, published unless told otherwise. */
export async function addResource(admin, changes = {}) {
  const words = { title: 'Tinted lenses', description: 'How to choose them' };
  const input = { ...words, category: 'SUPPORT', published: true, ...changes };
  return (await succeed(admin, 'resourceCreate', { input }, 'resource { id }')).resource.id;
}

/** Returns the id of a new post, a draft unless told otherwise. */
export async function addPost(admin, changes = {}) {
  const input = { title: 'News', body: 'We meet in May.', ...changes };
  const made = await succeed(
    admin,
    'contentEntryCreate',
    { kind: 'NEWS', input },
    'contentEntry { id }',
  );
  return made.contentEntry.id;
}

/** Returns the id of a new upload. */
export async function uploadFile(admin, name = 'guide.pdf', content = SAMPLE_FILES.pdf) {
  const body = new FormData();
  body.append('file', new Blob([content]), name);
  const response = await admin.fetch('/api/uploads', { method: 'POST', body });
  if (!response.ok) throw new Error(`${response.status}: ${await response.text()}`);
  return (await response.json()).id;
}

/** Gives a member an authenticator app. `code()` is what it shows at the clock's time. */
export async function addAuthenticatorApp(member, clock) {
  const input = { name: 'Phone', password: PASSWORD };
  const { enrolment } = await succeed(member, 'totpEnrol', { input }, 'enrolment { id secret }');
  const { id, secret } = enrolment;
  const code = () => new TOTP({ secret }).generate({ timestamp: clock.now().getTime() });
  const done = await succeed(member, 'totpEnrolVerify', { id, code: code() }, 'recoveryCodes');
  clock.advance(30_000); // The code just used is spent.
  return { id, secret, code, recoveryCodes: done.recoveryCodes };
}

/** Proves a member's address with the mailed code. It takes all the mail sent so far. */
export async function confirmEmail(site, member) {
  await succeed(member, 'emailCodeSend');
  const [code] = /^\d{6}$/m.exec((await site.takeMail()).at(-1).body);
  await succeed(member, 'emailCodeVerify', { code });
}

/** A program that holds a new partner's key, and no session. */
export async function addPartner(site, admin, name = 'Eye Institute') {
  const { key } = await succeed(admin, 'partnerKeyCreate', { name }, 'key');
  return Object.assign(site.visitor({ headers: { authorization: `Bearer ${key}` } }), { key });
}

/** A child with the consents to the study register and to contact. */
export function registerInput(changes = {}) {
  const child = { relation: 'CHILD', birthYear: 2018, country: 'BR', geneticallyConfirmed: 'YES' };
  return { ...child, agreedToRegister: true, agreedToContact: true, ...changes };
}

/** Signs up a member with a confirmed address, and registers these people: `people` has their ids. */
export async function addFamily(site, people = [{}], { confirmed = true, ...form } = {}) {
  const member = await site.signedInAs('USER', form);
  if (confirmed) {
    await site.sql('UPDATE accounts SET email_confirmed_at = now() WHERE id = $1', member.id);
  }
  const ids = [];
  for (const person of people) ids.push(await addPerson(member, registerInput(person)));
  return Object.assign(member, { people: ids });
}

/** Returns the id of a new record, however like another it looks. */
export async function addPerson(member, input) {
  const args = { input, isAnotherChild: true };
  return (await succeed(member, 'affectedPersonCreate', args, 'person { id }')).person.id;
}

export const leaveRegister = (member, id) =>
  succeed(member, 'affectedPersonConsentWithdraw', { id, purpose: 'STUDY_REGISTER' });

/** Returns the id of a new visit in someone's eye diary. */
export async function addVisit(member, personId, changes = {}) {
  const input = {
    date: '2024-03-15',
    notation: 'DECIMAL',
    rightEye: '0,1',
    leftEye: '0,2',
    ...changes,
  };
  return (await succeed(member, 'diaryVisitCreate', { personId, input }, 'visit { id }')).visit.id;
}

export function cardInput(changes = {}) {
  const card = {
    name: 'Sunny',
    speaksAs: 'PARENT',
    ageBand: 'FROM_6',
    country: 'BR',
    languages: ['pt'],
  };
  return { ...card, agreedToIntroductions: true, ...changes };
}

/** Gives a member a card, which `admin` admits, if there is one. Sets and returns her `cardId`. */
export async function addCard(member, admin, changes = {}) {
  await succeed(member, 'cardSave', { input: cardInput(changes) });
  member.cardId = (await member.call('ownCard', {}, 'id')).id;
  if (admin) await succeed(admin, 'cardDecide', { id: member.cardId, decision: 'ADMIT' });
  return member.cardId;
}

/** Returns the id of a study whose invitation has been sent. */
export async function sendStudy(admin, changes = {}) {
  const input = {
    title: 'Ten years of sight',
    body: 'Please join.',
    organiser: 'Eye Institute',
    ...changes,
  };
  const { study } = await succeed(admin, 'studyCreate', { input }, 'study { id }');
  await succeed(admin, 'studySend', { id: study.id });
  return study.id;
}

/** Says yes or no to the diary request of her invitation from this organiser. Returns the mistakes. */
export async function shareDiary(member, personId, shares = true, organiser = 'Eye Institute') {
  const invitations = await member.call('studyInvitations', {}, 'id organiser');
  const invitationId = invitations.find((one) => one.organiser === organiser).id;
  return member.problems('diaryShare', { invitationId, personId, shares });
}

/** For a site that has not loaded the starter content, and so has no settings yet. */
export async function chooseLicence(site, admin, dataLicence) {
  await site.sql(
    `INSERT INTO content_entries (created_at, updated_at, version, original_language, text, translations, kind, slug, former_slugs, position, published, facts, reviews)
     VALUES (now(), now(), 1, 'en', '{}', '{}', 'SETTINGS', 'site', '{}', 1, true, '{}', '{}')`,
  );
  const [{ id }] = await admin.call('contentEntries', { kind: 'SETTINGS' }, 'id');
  await succeed(admin, 'contentEntryUpdate', { id, input: { dataLicence } });
}
