import { addVariant } from '../factories';
import { act } from './steps';

async function importTable(admin, table) {
  async function send(query) {
    const body = new FormData();
    body.append('file', new Blob([table]), 'список.csv');
    return (await admin.fetch(`/api/variants/import${query}`, { method: 'POST', body })).json();
  }
  await send(`?apply=${(await send('')).fingerprint}`);
}

export async function curateVariants({ site, admin, ids }) {
  async function add(name, input) {
    site.clock.advance(1000);
    return (ids[`variant ${name}`] = await addVariant(admin, input));
  }
  const update = (id, input) => act(admin, 'geneVariantUpdate', { id, input });

  const { nodes } = await admin.call('geneVariants', { first: 1 }, 'nodes { id }');
  await update((ids['variant starter'] = nodes[0].id), { notes: 'Checked by the admin.' });

  const edited = await add('edited', { cdnaChange: 'c.100del', alleleFrequency: 1.2345678912e-7 });
  await update(edited, { pathogenicity: 'UNCERTAIN_SIGNIFICANCE', classifiedAsOf: '2026-01' });
  await update(edited, { numberOfPatients: 2, notes: 'For curators only.', tags: ['made up'] });

  await update(await add('unpublished', { cdnaChange: 'c.150del' }), { published: false });
  await act(admin, 'geneVariantDelete', { id: await add('deleted', { cdnaChange: 'c.200del' }) });
  const back = await add('republished', { cdnaChange: 'c.250del' });
  await update(back, { published: false });
  await update(back, { published: true });

  site.clock.advance(1000);
  await importTable(admin, 'cdna_change,source_type\nc.300del,A table\n');
  const newest = await admin.call('allGeneVariants', { first: 1 }, 'nodes { id }');
  ids['variant imported'] = newest.nodes[0].id;
}
