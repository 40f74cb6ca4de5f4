import { snakeCase } from 'typeorm/util/StringUtils';
import type { Context } from '../../../platform/access/context';
import { dayOf } from '../../../platform/clock';
import { translate } from '../../../platform/messages';
import { PAGES } from '../../../shared/paths';
import { LICENCES } from '../../../shared/research';
import { DOWNLOAD_FORMATS, downloadPath, PUBLIC_FIELDS } from '../../../shared/variant-downloads';
import { dataLicence, readSite } from '../../content';
import { lastChangeOfLibrary } from '../downloads/edition';
import { FORMATS } from '../downloads/formats';
import { GeneReferences } from '../gene-references';
import { GeneVariantDataset } from './release.types';

export async function describeDataset(
  { db, origin, language }: Context,
  references: GeneReferences,
): Promise<GeneVariantDataset> {
  const sources = await db.query<GeneVariantDataset['sources']>(
    `SELECT source_type AS name, count(*)::int AS "variantCount" FROM gene_variants
     WHERE published GROUP BY 1 ORDER BY 2 DESC, 1`,
  );
  const { symbol: gene, transcript } = await references.current(db);
  const [changedAt, licence] = [await lastChangeOfLibrary(db), await dataLicence(db)];
  const publisher = (await readSite(db)).organisation?.name ?? translate(language, 'site.name');
  const url = `${origin}/${language}/${PAGES.researchers}`;

  const markup = {
    '@context': 'https://schema.org',
    '@type': 'Dataset',
    name: translate(language, 'dataset.name', { gene }),
    description: translate(language, 'dataset.description', { gene, transcript }),
    url,
    keywords: [gene, transcript],
    creator: { '@type': 'Organization', name: publisher },
    isAccessibleForFree: true,
    license: licence ? LICENCES[licence].url : undefined,
    dateModified: changedAt ? dayOf(changedAt) : undefined,
    variableMeasured: PUBLIC_FIELDS.map(snakeCase),
    distribution: DOWNLOAD_FORMATS.map((format) => ({
      '@type': 'DataDownload',
      name: format.toUpperCase(),
      encodingFormat: FORMATS[format].mediaType,
      contentUrl: origin + downloadPath(format),
    })),
  };
  return {
    ...{
      name: markup.name,
      description: markup.description,
      url,
      publisher,
      licence,
      changedAt,
      sources,
    },
    variantCount: sources.reduce((sum, { variantCount }) => sum + variantCount, 0),
    jsonLd: JSON.stringify(markup),
  };
}
