import { addResource, uploadFile } from '../factories';
import { SAMPLE_FILES } from '../sample-files';
import { act } from './steps';

export async function stockLibrary({ site, admin, ids }) {
  const { nodes } = await admin.call('allResources', {}, 'nodes { id tags }');
  const [untouched, tagged, retagged, edited, both, moved, hidden, deleted] = nodes;
  function update(name, { id }, input) {
    ids[`resource ${name}`] = id;
    return act(admin, 'resourceUpdate', { id, input });
  }
  async function add(name, input) {
    site.clock.advance(1000);
    ids[`resource ${name}`] = await addResource(admin, input);
  }

  ids['resource untouched'] = untouched.id;
  await update('tag added', tagged, { tags: [...tagged.tags, 'start here'] });
  await update('tag replaced', retagged, { tags: [retagged.tags[1], 'friends'] });
  await update('edited', edited, { description: 'Rewritten by the admin.' });
  await update('edited and tagged', both, { title: 'A new title', tags: [...both.tags, 'new'] });
  await update('moved', moved, { category: 'RESEARCH', externalUrl: 'https://example.org/moved' });
  await update('hidden', hidden, { published: false });
  await act(admin, 'resourceDelete', { id: (ids['resource deleted'] = deleted.id) });

  await add('own file', {
    ...{ title: 'Памятка', description: 'Для учителя', tags: ['школа'] },
    ...{
      language: 'ru',
      originalLanguage: 'ru',
      en: { title: 'A leaflet', description: 'For a teacher' },
    },
    uploadId: await uploadFile(admin, 'Памятка.pdf'),
  });
  await add('own link', { externalUrl: 'https://example.org/lenses' });
  await add('own draft', {
    ...{ title: 'A poster', published: false, tags: ['a,b', '"c"'] },
    uploadId: await uploadFile(admin, 'draft.png', SAMPLE_FILES.png),
  });
}
