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
