export const DOWNLOAD_FORMATS = ['csv', 'json', 'vcf'] as const;
export type DownloadFormat = (typeof DOWNLOAD_FORMATS)[number];

/** With no release, the library as it is now. */
export const downloadPath = (format: DownloadFormat, release?: string): string =>
  `/downloads/${release ? `releases/${release}/` : ''}variants.${format}`;

/** Listed by hand, so that a new column stays private until someone decides otherwise. */
export const PUBLIC_FIELDS = [
  'cdnaChange',
  'nameAsPublished',
  'proteinChange',
  'mutationType',
  'pathogenicity',
  'clinicalSignificance',
  'classifiedAsOf',
  'alleleFrequency',
  'numberOfPatients',
  'rsId',
  'transcriptReference',
  'genomicPosition',
  'wildTypeSequence',
  'mutantSequence',
  'exonNumber',
  'domainAffected',
  'sourceType',
  'sourceReference',
  'sourceDescription',
  'tags',
  'id',
  'createdAt',
  'updatedAt',
  'classSeenOn',
] as const;
export type PublicField = (typeof PUBLIC_FIELDS)[number];

export const snakeCase = (field: string): string =>
  field.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
