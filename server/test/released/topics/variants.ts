import { addVariant } from '../../../src/testing/factories';
import secondSet from '../../../starter/more-variants.json';
import { byName, each } from '../restored-site';

const VARIANT = `id version cdnaChange nameAsPublished proteinChange mutationType pathogenicity
  classifiedAsOf clinicalSignificance alleleFrequency numberOfPatients exonNumber genomicPosition
  domainAffected rsId sourceType sourceDescription sourceReference transcriptReference
  wildTypeSequence mutantSequence tags notes published createdAt updatedAt`;

/** The upgrade adds these beside what the site held. */
const isFromSecondSet = ({ sourceDescription }) =>
  secondSet.some((variant) => variant.sourceDescription === sourceDescription);

async function variants(site, reader, name) {
  const page = await reader.call(name, { first: 100 }, `nodes { ${VARIANT} }`);
  const nodes = page.nodes.filter((node) => !isFromSecondSet(node));
  return { order: nodes.map(({ id }) => id), ...byName(site.named('variant'), nodes) };
}

export const readings = {
  'what a partner pulls': (site) => variants(site, site.visitor(), 'geneVariants'),
  'what an admin sees': async (site) => variants(site, await site.as('admin'), 'allGeneVariants'),

  'the withdrawals': (site) =>
    site.visitor().call('geneVariantWithdrawals', {}, 'nodes { id withdrawnAt }'),

  'their history': (site) =>
    each(['starter', 'edited', 'republished', 'imported'], async (name) => {
      const revision =
        'version origin authorEmail fileName createdAt changes { field before after }';
      const [admin, id] = [await site.as('admin'), site.ids[`variant ${name}`]];
      return admin.call('geneVariantRevisions', { id }, `nodes { ${revision} }`);
    }),
};

export function afterwards(site) {
  test('the second starter set has arrived', async () => {
    const found = await site.visitor().call('geneVariantLookup', { text: 'c.731G>C' }, 'status');
    expect(found).toEqual({ status: 'FOUND' });
  });

  test('a new variant is stored, and found', async () => {
    await addVariant(await site.as('admin'), { cdnaChange: 'c.102del' });
    const found = await site.visitor().call('geneVariantLookup', { text: 'c.102del' }, 'status');
    expect(found).toEqual({ status: 'FOUND' });
  });
}
