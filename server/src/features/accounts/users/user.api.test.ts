import { addVariant, createTestApp, PASSWORD } from '../../../testing';

const site = createTestApp();

describe('the profile', () => {
  const update = async (member, input, fields) =>
    (await member.call('profileUpdate', { input }, `viewer { profile { ${fields} } }`)).viewer
      ?.profile;

  test('a field left out is kept, the phone number too, and null clears', async () => {
    const member = await site.signedInAs('USER', {
      country: 'RU',
      phoneNumber: '8 (812) 123-45-67',
    });

    expect(
      await update(member, { city: 'Омск' }, 'city forename phoneCountryCode phoneNumber'),
    ).toEqual({
      city: 'Омск',
      forename: 'Ana',
      phoneCountryCode: '+7',
      phoneNumber: '8121234567',
    });
    expect(await update(member, { phoneNumber: null }, 'phoneNumber')).toEqual({
      phoneNumber: null,
    });
  });

  test('an incomplete number is refused, but one that was stored blocks no other change', async () => {
    const member = await site.signedInAs('USER');
    const input = { country: 'BR', phoneCountryCode: '+55', phoneNumber: '91234-5678' };
    expect(await member.problems('profileUpdate', { input })).toEqual([
      'phoneNumber: INVALID_PHONE',
    ]);

    await site.sql(`UPDATE profiles SET phone_number = '912345678'`);

    expect(await update(member, { city: 'Natal' }, 'city phoneNumber')).toEqual({
      city: 'Natal',
      phoneNumber: '912345678',
    });
  });

  test('an affected adult needs neither a child nor an organization', async () => {
    const none = { childName: null, yearOfBirth: null, organization: null };
    const selection = 'userType childName yearOfBirth organization';
    const adult = await site.signedInAs('USER', { userType: 'AFFECTED', ...none });
    const parent = await site.signedInAs('USER');

    const expected = { userType: 'AFFECTED', ...none };
    expect(await adult.call('viewer', {}, `profile { ${selection} }`)).toEqual({
      profile: expected,
    });
    expect(await update(parent, { userType: 'AFFECTED' }, selection)).toEqual(expected);
  });

  test('a parent needs a child’s details, and a specialist an organization instead', async () => {
    const member = await site.signedInAs('USER');
    const problemsWith = (input) => member.problems('profileUpdate', { input });

    expect(await problemsWith({ childName: '' })).toEqual(['childName: REQUIRED']);
    expect(await problemsWith({ userType: 'SPECIALIST' })).toEqual(['organization: REQUIRED']);
    const input = { userType: 'SPECIALIST', organization: 'Clinic' };
    expect(await update(member, input, 'organization childName yearOfBirth')).toEqual({
      organization: 'Clinic',
      childName: null,
      yearOfBirth: null,
    });
  });

  test('her mail follows the language that she chooses', async () => {
    const member = await site.signedInAs('USER');

    await member.call('profileUpdate', { input: { language: 'ru' } });
    await member.call('emailCodeSend');

    expect(await site.takeMail()).toMatchObject([{ subject: 'Ваш код подтверждения' }]);
  });

  test('an admin who was set up without one can fill it in', async () => {
    await site.app.accounts.adminSetup.create(site.app.db, 'first@example.org', PASSWORD);
    const admin = await site.logInAgain({ email: 'first@example.org' });
    const name = { title: 'DR', forename: 'Eva', surname: 'Lind' };
    const input = {
      ...name,
      userType: 'SPECIALIST',
      organization: 'Clinic',
      country: 'SE',
      city: 'Lund',
    };

    expect(await update(admin, input, 'surname phoneCountryCode')).toEqual({
      surname: 'Lind',
      phoneCountryCode: '+46',
    });
  });

  test('she hears of changes to her own account only, and admins of everyone’s', async () => {
    const [member, admin] = [await site.signedInAs('USER'), await site.signedInAs('ADMIN')];
    const own = await member.subscribe('viewerChanged');
    const all = await admin.subscribe('userChanged');

    const newcomer = await site.signedInAs('USER');
    await member.call('profileUpdate', { input: { city: 'Natal' } });

    expect(await own.next()).toEqual({ topic: 'OWN_ACCOUNT', id: member.id });
    expect([(await all.next()).id, (await all.next()).id]).toEqual([newcomer.id, member.id]);
  });
});

describe('the admin panel', () => {
  test('counts, pages and searches the accounts', async () => {
    const admin = await site.signedInAs('ADMIN');
    site.clock.advance(1);
    const moderator = await site.signedInAs('MODERATOR', { surname: 'Ковалёва' });
    site.clock.advance(1);
    const member = await site.signedInAs('USER', { forename: 'João' });
    const users = (args) =>
      admin.call('users', args, 'totalCount pageInfo { endCursor } nodes { id role }');

    const stats = await admin.call('userStats', {}, 'total verified admins');
    expect(stats).toEqual({ total: 3, verified: 0, admins: 1 });
    const page = await users({ first: 2 });
    expect(page).toMatchObject({
      totalCount: 3,
      nodes: [
        { id: member.id, role: 'USER' },
        { id: moderator.id, role: 'MODERATOR' },
      ],
    });
    expect((await users({ after: page.pageInfo.endCursor })).nodes).toMatchObject([
      { id: admin.id },
    ]);
    expect((await users({ search: 'КОВАЛЕВА' })).nodes).toMatchObject([{ id: moderator.id }]);
    expect(await users({ search: 'joao recife' })).toMatchObject({
      totalCount: 1,
      nodes: [{ id: member.id }],
    });
  });

  test('a new role holds from the next request', async () => {
    const [admin, member] = [await site.signedInAs('ADMIN'), await site.signedInAs('USER')];

    await admin.call('userRoleUpdate', { id: member.id, role: 'MODERATOR' });

    const { permissions } = await member.call('viewer', {}, 'permissions');
    expect(permissions).toEqual([
      'PUBLIC',
      'OWN_ACCOUNT',
      'READ_LIBRARY',
      'READ_CHAT_LOGS',
      'MANAGE_KNOWLEDGE',
    ]);
  });

  test('a demotion ends admin subscriptions at once, and silences drafts on public ones', async () => {
    const [admin, demoted] = [await site.signedInAs('ADMIN'), await site.signedInAs('ADMIN')];
    const inbox = await demoted.subscribe('contactMessageChanged');
    const variants = await demoted.subscribe('geneVariantChanged');

    await admin.call('userRoleUpdate', { id: demoted.id, role: 'USER' });

    expect(await inbox.next()).toEqual({ error: 'FORBIDDEN' });
    expect(await inbox.next()).toEqual({ ended: true });
    await addVariant(admin, { published: false });
    const id = await addVariant(admin);
    expect(await variants.next()).toEqual({ topic: 'GENE_VARIANT', id });
  });

  test('the last admin cannot be demoted', async () => {
    const [admin, member] = [await site.signedInAs('ADMIN'), await site.signedInAs('USER')];
    const give = ({ id }, role) => admin.problems('userRoleUpdate', { id, role });

    expect(await give(admin, 'USER')).toEqual(['role: LAST_ADMIN']);
    expect(await give(member, 'ADMIN')).toEqual([]);
    expect(await give(admin, 'USER')).toEqual([]);
  });

  test('an admin who steps down has no rights for the rest of that request', async () => {
    const [admin] = [await site.signedInAs('ADMIN'), await site.signedInAs('ADMIN')];

    const { errors } = await admin.graphql(
      `mutation ($id: ID!) {
        down: userRoleUpdate(id: $id, role: USER) { __typename }
        up: userRoleUpdate(id: $id, role: ADMIN) { __typename }
      }`,
      { id: admin.id },
    );

    expect(errors).toMatchObject([{ path: ['up'], extensions: { code: 'FORBIDDEN' } }]);
  });
});
