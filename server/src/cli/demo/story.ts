// A small community, some weeks in. Its words are in server/starter/demo.json.
import { randomBytes } from 'node:crypto';
import type { App } from '../../app';
import { readPeople } from '../../features/invitees';
import { DAY, HOUR } from '../../platform/clock';
import type { Config } from '../../platform/config/config';
import { readStarterFile } from '../../platform/db/starter-sets';
import type { Language } from '../../shared/languages';
import { makeCard, talk, type Conversation } from './meetings';
import { Visitor } from './visitor';

interface Login {
  role: string;
  email: string;
}

interface Story {
  members: (Login & {
    language: Language;
    profile: { country: string };
    card?: object;
    visits?: object[];
  })[];
  conversations: Conversation[];
  notice: object;
  posts: { inDays?: number; correction?: object; input: object }[];
  study: object;
  studyProposal: object;
  messages: object[];
  questions: string[];
  spreadsheet: string[];
}

type Created<Name extends string> = Record<Name, { id: string }>;

export interface Demo {
  story: Story;
  /** Of each invited address. */
  tokens: Map<string, string>;
}

const ADMIN = 'admin@example.org';

/** Before the site starts, so that the invitations' links can still be read in the outbox. */
export async function inviteEveryone(app: App): Promise<Demo> {
  const story = await readStarterFile<Story>('demo.json');
  const list = await readPeople(Buffer.from(story.spreadsheet.join('\n')));
  await app.invitees.imports.run(app.db, list, { language: 'en', actorId: null, apply: true });
  const mails = await app.db.query<{ recipient: string; body: string }[]>(
    'SELECT recipient, body FROM outbox',
  );
  return {
    story,
    tokens: new Map(mails.map(({ recipient, body }) => [recipient, /token=(\S+)/.exec(body)![1]!])),
  };
}

async function addMembers(
  { story, tokens }: Demo,
  admin: Visitor,
  origin: string,
  password: string,
): Promise<Map<string, Visitor>> {
  const members = new Map<string, Visitor>();
  for (const { role, email, language, profile, visits = [], card } of story.members) {
    const member = new Visitor(origin, language);
    members.set(email, member);
    const agreed = { agreedToTerms: true, agreedToDisclaimer: true, receiveNewsletter: true };
    const input = {
      ...profile,
      ...agreed,
      email,
      password,
      confirmPassword: password,
      invitation: tokens.get(email),
    };
    const { viewer } = await member.change<Created<'viewer'>>(
      'signUp',
      { input: ['SignUpInput!', input] },
      'viewer { id }',
    );
    const id: [string, string] = ['ID!', viewer.id];
    if (role === 'moderator')
      await admin.change('userRoleUpdate', { id, role: ['Role!', 'MODERATOR'] });
    if (role === 'translator')
      await admin.change('userTranslatorUpdate', { id, language: ['String', language] });
    for (const child of await member.ask<{ id: string }[]>('{ affectedPeople { id } }')) {
      const consents = {
        country: profile.country,
        agreedToRegister: true,
        agreedToContact: true,
        geneticallyConfirmed: 'YES',
      };
      await member.change('affectedPersonUpdate', {
        id: ['ID!', child.id],
        input: ['AffectedPersonInput!', consents],
      });
      for (const visit of visits)
        await member.change('diaryVisitCreate', {
          personId: ['ID!', child.id],
          input: ['DiaryVisitInput!', visit],
        });
    }
    await member.change('variantNoticesSet', { isOn: ['Boolean!', true] });
    // The translator's card is left for the admin's to-do list.
    if (card) await makeCard(member, card, role === 'member' ? admin : null);
  }
  return members;
}

const edit = (admin: Visitor, id: string, input: object): Promise<unknown> =>
  admin.change('contentEntryUpdate', { id: ['ID!', id], input: ['JSONObject!', input] });

async function write({ notice, posts, study }: Story, admin: Visitor): Promise<void> {
  const texts = await admin.ask<{ id: string; slug: string }[]>(
    '{ contentEntries(kind: HOME_TEXT) { id slug } }',
  );
  await edit(admin, texts.find(({ slug }) => slug === 'hero.notice')!.id, notice);

  const [settings] = await admin.ask<{ id: string }[]>('{ contentEntries(kind: SETTINGS) { id } }');
  await edit(admin, settings!.id, { dataLicence: 'CC-BY-4.0' });
  await admin.change('geneVariantReleaseCreate', {});

  for (const { inDays, correction, input } of posts) {
    const startsAt = inDays && new Date(Math.ceil(Date.now() / DAY + inDays) * DAY - 7 * HOUR);
    const { contentEntry } = await admin.change<Created<'contentEntry'>>(
      'contentEntryCreate',
      { kind: ['ContentKind!', 'NEWS'], input: ['JSONObject!', { ...input, startsAt }] },
      'contentEntry { id }',
    );
    if (correction) await edit(admin, contentEntry.id, correction);
  }

  const created = await admin.change<Created<'study'>>(
    'studyCreate',
    { input: ['StudyInput!', study] },
    'study { id }',
  );
  await admin.change('studySend', { id: ['ID!', created.study.id] });
}

export async function playOut(
  app: App,
  config: Config,
  demo: Demo,
): Promise<{ logins: Login[]; password: string }> {
  const { story } = demo;
  const origin = `http://${config.host}:${config.port}`;
  const password = `demo-${randomBytes(4).toString('hex')}`;
  await app.accounts.adminSetup.create(app.db, ADMIN, password);
  const admin = new Visitor(origin);
  await admin.change('logIn', { input: ['LogInInput!', { email: ADMIN, password }] });

  const members = await addMembers(demo, admin, origin, password);
  for (const conversation of story.conversations) await talk(members, conversation);
  await write(story, admin);
  const stranger = new Visitor(origin);
  for (const input of story.messages)
    await stranger.change('contactMessageSend', { input: ['ContactMessageInput!', input] });
  await stranger.change('studyProposalSend', {
    input: ['StudyProposalInput!', story.studyProposal],
  });
  for (const content of story.questions)
    await stranger.post('/api/chat', { messages: [{ role: 'user', content }] });
  return { logins: [{ role: 'admin', email: ADMIN }, ...story.members], password };
}
