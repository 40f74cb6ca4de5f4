import { writeCsv } from '../../../platform/tables';
import { checkName, type GeneReference } from '../../../shared/genetics';
import type { GeneVariantRecord } from '../gene-variant.entity';
import { OWN_VCF_SOURCE, snakeCase } from '../own-format';

/** Listed by hand, so that a new column stays private until someone decides otherwise. */
const PUBLIC_FIELDS = [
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
type PublicField = (typeof PUBLIC_FIELDS)[number];

/** In CSV and VCF, enum values are in lower case, as the specification spells them. */
function textOf(variant: GeneVariantRecord, field: PublicField): string {
  const value = variant[field] ?? '';
  if (value instanceof Date) return value.toISOString();
  if (Array.isArray(value)) return value.join(', ');
  return field === 'mutationType' || field === 'pathogenicity'
    ? variant[field].toLowerCase()
    : String(value);
}

export function toCsv(variants: GeneVariantRecord[], delimiter: ',' | ';'): string {
  const rows = variants.map((variant) =>
    PUBLIC_FIELDS.map((field) => {
      const text = textOf(variant, field);
      return field === 'alleleFrequency' && delimiter === ';' ? text.replace('.', ',') : text;
    }),
  );
  return writeCsv([PUBLIC_FIELDS.map(snakeCase), ...rows], delimiter);
}

export function toJson(
  variants: GeneVariantRecord[],
  { symbol, transcript }: GeneReference,
): string {
  const keys = ['gene', 'symbol', 'transcript', 'variants', ...PUBLIC_FIELDS];
  return `${JSON.stringify({ gene: { symbol, transcript }, variants }, keys, 2)}\n`;
}

const INFO_TYPES: Partial<Record<PublicField, string>> = {
  alleleFrequency: 'Float',
  numberOfPatients: 'Integer',
  exonNumber: 'Integer',
};
const infoKey = (field: PublicField): string => snakeCase(field).toUpperCase();

function infoOf(variant: GeneVariantRecord): string {
  return PUBLIC_FIELDS.flatMap((field) => {
    const text = textOf(variant, field).replace(/[%:;=,\s\p{Cc}]/gu, encodeURIComponent);
    return text ? `${infoKey(field)}=${text}` : [];
  }).join(';');
}

/** A variant whose exact bases on the genome are not known has no VCF form. The header counts those. */
export function toVcf(variants: GeneVariantRecord[], reference: GeneReference): string {
  const placed = variants
    .flatMap((variant) => {
      const { vcf } = checkName(variant.cdnaChange, reference);
      return vcf ? [{ variant, ...vcf }] : [];
    })
    .sort((one, other) => one.position - other.position);
  const { assembly, chromosome, accession } = reference.placements[0] ?? {};
  const lines = [
    '##fileformat=VCFv4.3',
    OWN_VCF_SOURCE,
    ...(accession
      ? [`##reference=${assembly ?? accession}`, `##contig=<ID=${chromosome ?? accession}>`]
      : []),
    `##variantsWithoutVcfForm=${variants.length - placed.length}`,
    ...PUBLIC_FIELDS.map(
      (field) =>
        `##INFO=<ID=${infoKey(field)},Number=1,Type=${INFO_TYPES[field] ?? 'String'},Description="GeneVariant.${field} of the GraphQL API">`,
    ),
    '#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO',
    ...placed.map(({ variant, chromosome: contig, position, ref, alt }) =>
      [contig, position, variant.rsId ?? '.', ref, alt, '.', '.', infoOf(variant)].join('\t'),
    ),
  ];
  return `${lines.join('\n')}\n`;
}
