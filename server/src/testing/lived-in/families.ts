import { confirmEmail, PASSWORD, registerInput } from '../factories';
import { emailOf } from './accounts';
import { act } from './steps';

const parentOf = (childName, yearOfBirth, more = {}) => ({ childName, yearOfBirth, ...more });
const child = (name, birthYear, more = {}) => ({ name, birthYear, ...more });
const RUSSIA = { language: 'ru', country: 'RU', city: 'Казань' };
const BRAZIL = { language: 'pt' };
const BRITAIN = { country: 'GB', city: 'Leeds' };
const inRussia = { country: 'RU' };

/** Each member's sign-up form, and then whom she puts in the register. */
const FAMILIES = {
  'profile-only': [
    parentOf('Миша', 2016, {
      ...RUSSIA,
      ...{ forename: 'Анна', surname: 'Иванова', phoneNumber: '912 345-67-89' },
      receiveNewsletter: true,
    }),
  ],
  'register-only': [
    { userType: 'SPECIALIST', title: 'PROF', organization: 'A school', ...BRITAIN },
    child('Sam', 2011, { country: 'GB', firstVariant: 'c.339C>A', secondVariant: 'c.339C>A' }),
    child(null, 2013, { country: 'GB', geneticallyConfirmed: 'UNSURE', agreedToContact: false }),
  ],
  'same-name': [
    parentOf('Bia', 2018, { ...BRAZIL, receiveNewsletter: true }),
    child('Bia', 2018, { firstVariant: 'c.8_11del', secondVariant: 'não sei ler o laudo' }),
  ],
  'same-name-other-year': [parentOf('Leo', 2014, BRAZIL), child('Leo', 2015)],
  'other-names': [
    parentOf('Thomas', 2012, BRITAIN),
    child('Tom', 2012, { country: 'GB' }),
    child('Eva', 2019, { country: 'GB', geneticallyConfirmed: 'NO' }),
  ],
  twins: [
    parentOf('Ира', 2020, RUSSIA),
    child('Ира', 2020, { ...inRussia, firstVariant: 'p.Cys113Ter' }),
    child('Оля', 2020, inRussia),
  ],
  'unnamed-twins': [parentOf('Caio', 2017, BRAZIL), child(null, 2017), child(null, 2017)],
  adult: [
    { userType: 'AFFECTED', title: 'MS', forename: 'Вера', ...RUSSIA },
    { relation: 'SELF', birthYear: 1988, ...inRussia, firstVariant: 'c.1381G>A' },
    child('Петя', 2021, inRussia),
  ],
  'adult-unregistered': [{ userType: 'AFFECTED', title: 'MR', forename: 'João', ...BRAZIL }],
  'affected-parent': [
    parentOf('Lia', 2022, BRAZIL),
    { relation: 'SELF', birthYear: 1991, geneticallyConfirmed: 'NO' },
  ],
  withdrawn: [parentOf('Nina', 2015, BRAZIL), child('Nina', 2015)],
  'partly-withdrawn': [parentOf('Davi', 2010, BRAZIL), child('Davi', 2010), child('Rui', 2016)],
  'left-out': [parentOf('Test', 2000), child('Test', 2000, { agreedToContact: false })],
  unconfirmed: [parentOf('Max', 2019, { receiveNewsletter: true }), child('Max', 2019)],
  erased: [parentOf('Gone', 2018), child('Gone', 2018)],
};

async function join(site, name, [form, ...people]) {
  site.clock.advance(1000);
  const member = await site.signedInAs('USER', { ...form, email: emailOf(name) });
  if (name !== 'unconfirmed') await confirmEmail(site, member);
  member.registered = [];
  const [inProfile] = await member.call('affectedPeople', {}, 'id name birthYear');
  for (const person of people) {
    const input = registerInput(person);
    const isInProfile = input.name === inProfile?.name && input.birthYear === inProfile?.birthYear;
    const [operation, args] = isInProfile
      ? ['affectedPersonUpdate', { id: inProfile.id }]
      : ['affectedPersonCreate', { isAnotherChild: !input.name }];
    const saved = await act(member, operation, { ...args, input }, 'person { id }');
    member.registered.push({ id: saved.person.id, input });
  }
  return member;
}

/** Returns their browsers by name. `meanwhile` runs when the first few have joined. */
export async function joinAsFamilies({ site, admin, secrets }, meanwhile) {
  const families = {};
  for (const [name, family] of Object.entries(FAMILIES)) {
    if (name === 'twins') await meanwhile();
    families[name] = await join(site, name, family);
  }
  await act(families['profile-only'], 'profileUpdate', { input: { city: 'Самара' } });
  await act(admin, 'registerFamilyLeaveOut', { id: families['left-out'].id, leftOut: true });
  secrets.cookies = Object.fromEntries(families['profile-only'].cookies);
  return families;
}

export async function changeMinds({ families }) {
  const { withdrawn, erased, 'partly-withdrawn': partly } = families;
  await act(withdrawn, 'affectedPersonConsentWithdraw', {
    id: withdrawn.registered[0].id,
    purpose: 'STUDY_REGISTER',
  });

  const [stays, leaves] = partly.registered;
  await act(partly, 'affectedPersonDelete', { id: leaves.id });
  const input = { ...stays.input, agreedToContact: false };
  await act(partly, 'affectedPersonUpdate', { id: stays.id, input });

  await act(erased, 'accountErase', { password: PASSWORD });
}
