import { byName, each, inEachLanguage } from '../restored-site';

export const readings = {
  async 'the resources, as an admin sees them'(site) {
    const resource = `id title description tags category language externalUrl published createdAt
      fileUrl fileName fileType fileSize`;
    const admin = await site.as('admin');
    const { nodes } = await admin.call('allResources', {}, `nodes { ${resource} }`);
    return byName(site.named('resource'), nodes);
  },

  'the library, as a member reads it': (site) =>
    inEachLanguage(async (language) => {
      const member = await site.as('profile-only', language);
      const words = 'nodes { id localized { title description tags language } }';
      return byName(site.named('resource'), (await member.call('resources', {}, words)).nodes);
    }),

  'the files, of which a draft’s is for admins': (site) =>
    each(['profile-only', 'admin'], async (name) => {
      const [admin, reader] = [await site.as('admin'), await site.as(name)];
      const { nodes } = await admin.call('allResources', {}, 'nodes { fileUrl }');
      return each(
        nodes.flatMap(({ fileUrl }) => fileUrl ?? []),
        async (url) => {
          const response = await reader.fetch(url);
          return response.ok && Buffer.from(await response.arrayBuffer()).toString('base64');
        },
      );
    }),
};

/** What the release had stored, and hid once the tags were changed. */
const HIDDEN_BY_A_TAG = {
  ru: {
    'resource tag added': {
      title: 'Как наследуются рецессивные заболевания (Retina UK)',
      description:
        'Что значит быть носителем и как заболевание передаётся детям. Речь идёт о рецессивных болезнях глаз в целом.',
      tags: ['наследование', 'носительство'],
    },
    'resource tag replaced': {
      title: 'Ассоциация Retina Brasil',
      description: 'Объединяет в Бразилии людей с заболеваниями сетчатки и их близких.',
      tags: ['пациентская организация', 'Бразилия'],
    },
  },
  pt: {
    'resource tag added': {
      title: 'Como as doenças recessivas são herdadas (Retina UK)',
      description:
        'Explica o que é ser portador e como uma doença pode passar para os filhos. Trata das doenças recessivas dos olhos em geral.',
      tags: ['herança genética', 'portadores'],
    },
    'resource tag replaced': {
      title: 'Retina Brasil',
      description:
        'Associação que reúne, no Brasil, quem convive com uma doença da retina e seus familiares.',
      tags: ['associação de pacientes', 'Brasil'],
    },
  },
};

export const changes = {
  'the library, as a member reads it'(library) {
    // Every text now has a language.
    for (const read of Object.values(library)) read['resource own link'].localized.language = 'en';
    // A tag no longer outdates a translation.
    for (const [language, texts] of Object.entries(HIDDEN_BY_A_TAG)) {
      for (const [name, text] of Object.entries(texts)) {
        library[language][name].localized = { ...text, language };
      }
    }
  },
};

export function afterwards(site) {
  test('only the translations of a resource whose words were edited are outdated', async () => {
    const admin = await site.as('admin');
    const { nodes } = await admin.call('allResources', {}, 'nodes { id translations { status } }');
    const outdated = Object.entries(byName(site.named('resource'), nodes))
      .filter(([, resource]) => resource?.translations.some(({ status }) => status === 'OUTDATED'))
      .map(([name]) => name);
    expect(outdated).toEqual(['resource edited', 'resource edited and tagged']);
  });
}
