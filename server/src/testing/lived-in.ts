import { ask, indexStarterKnowledge } from './chat';
import {
  addAuthenticatorApp,
  addFamily,
  addResource,
  addVariant,
  PASSWORD,
  succeed,
  uploadFile,
} from './factories';
import { SoftwarePasskey } from './passkey';
import { SAMPLE_FILES } from './sample-files';

export const LIVED_IN = {
  admin: 'admin@example.org',
  parent: 'parent@example.org',
  /** Everything that quoting, JSON or an encoding could get wrong. */
  message: 'Здравствуйте! Olá, "amigos" \\N \'); null\n\t{a,b} 👁️ \u2028 fim',
  question: 'Is there a cure?',
};

async function addPasskey(member, origin) {
  const input = { name: 'Key', password: PASSWORD };
  const { enrolment } = await succeed(
    member,
    'passkeyEnrol',
    { input },
    'enrolment { id options }',
  );
  const credential = new SoftwarePasskey().create(enrolment.options, origin);
  await succeed(member, 'passkeyEnrolVerify', { id: enrolment.id, credential });
}

async function inviteToStudy(site, admin) {
  const family = await addFamily(site, [{}, { birthYear: 2015 }]);
  const input = { organiser: 'A clinic', en: { title: 'A study', body: 'Two visits a year' } };
  const { study } = await succeed(admin, 'studyCreate', { input }, 'study { id }');
  await succeed(admin, 'studySend', { id: study.id });
  const [{ id }] = await family.call('studyInvitations', {}, 'id');
  await succeed(family, 'studyInvitationAnswer', { id, answer: 'INTERESTED', readVersion: 1 });
  await succeed(admin, 'partnerKeyCreate', { name: 'A partner' });
}

async function write(admin) {
  const question = { question: 'When do we meet?', answer: 'In **May**.' };
  await succeed(admin, 'contentEntryCreate', { kind: 'HOME_FAQ', input: question });
  const input = { subject: 'News', body: 'We meet in May.' };
  await succeed(admin, 'newsletterIssueCreate', { input });
}

/** Uses every part of a site through its API, as the subject of a backup. All of it is made up. */
export async function liveIn(site) {
  await indexStarterKnowledge(site);
  const admin = await site.signedInAs('ADMIN', { email: LIVED_IN.admin });
  await addAuthenticatorApp(admin, site.clock);
  await addPasskey(await site.signedInAs('MODERATOR'), site.url);
  const family = { email: LIVED_IN.parent, forename: 'Анна', country: 'RU', city: 'Казань' };
  const parent = await site.signedInAs('USER', { ...family, receiveNewsletter: true });

  await addResource(admin, { title: 'Памятка', uploadId: await uploadFile(admin, 'Памятка.pdf') });
  const uploadId = await uploadFile(admin, 'draft.png', SAMPLE_FILES.png);
  await addResource(admin, { uploadId, published: false, tags: ['a,b', '"c"'] });
  await addVariant(admin, { cdnaChange: 'c.100del', alleleFrequency: 1.2345678912345e-7 });
  const id = await addVariant(admin, { cdnaChange: 'c.200del' });
  await succeed(admin, 'geneVariantDelete', { id });

  await inviteToStudy(site, admin);
  await write(admin);

  await ask(parent, LIVED_IN.question);
  await ask(site.visitor(), 'Какая сегодня погода?');
  const input = {
    name: 'Ana',
    email: 'a@example.org',
    topic: 'GENERAL',
    message: LIVED_IN.message,
  };
  await succeed(site.visitor(), 'contactMessageSend', { input });
  await site.takeMail();
  return { admin, parent };
}
