import { succeed } from '../../../src/testing/factories';
import { each, inEachLanguage } from '../restored-site';
import { MEMBERS } from './people';

export const readings = {
  async 'the studies, as an admin sees them'(site) {
    const study = `id version organiser url countries bornFrom bornTo confirmedOnly sentAt closed
      originalLanguage title body translations { language status text }
      audience { toInvite withoutTranslation unconfirmed invited interested declined }`;
    const { nodes } = await (await site.as('admin')).call('studies', {}, `nodes { ${study} }`);
    return nodes.map(({ originalLanguage, title, body, translations, ...facts }) => {
      const current = translations.filter(({ status }) => status === 'CURRENT');
      const others = current.map(({ language, text }) => ({ language, ...text }));
      return { ...facts, texts: [{ language: originalLanguage, title, body }, ...others] };
    });
  },

  'who asked to be introduced': (site) =>
    each(Object.keys(Object.fromEntries(site.named('study'))), async (name) => {
      const [admin, id] = [await site.as('admin'), site.ids[name]];
      return admin.call('studyInterest', { id }, 'nodes { answeredAt family { email } }');
    }),

  'each member’s invitations and answers': (site) =>
    each(MEMBERS, async (name) =>
      (await site.as(name)).call('studyInvitations', {}, 'organiser url createdAt closed answer'),
    ),

  'the words of an invitation': (site) =>
    inEachLanguage(async (language) =>
      (await site.as('twins', language)).call(
        'studyInvitations',
        {},
        'text { language title body }',
      ),
    ),
};

export function afterwards(site) {
  test('editing an old invitation outdates its translation', async () => {
    const [id, input] = [site.ids['study of A clinic'], { body: 'Three visits now.' }];
    await succeed(await site.as('admin'), 'studyUpdate', { id, input });

    const member = await site.as('twins', 'ru');
    expect(await member.call('studyInvitations', {}, 'text { language body }')).toContainEqual({
      text: { language: 'en', body: 'Three visits now.' },
    });
  });
}
