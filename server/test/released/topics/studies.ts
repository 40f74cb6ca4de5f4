import { each, inEachLanguage } from '../restored-site';
import { MEMBERS } from './people';

export const readings = {
  async 'the studies, as an admin sees them'(site) {
    const study = `id version organiser url countries bornFrom bornTo confirmedOnly sentAt closed
      texts { language title body }
      audience { toInvite withoutTranslation unconfirmed invited interested declined }`;
    return (await (await site.as('admin')).call('studies', {}, `nodes { ${study} }`)).nodes;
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
