import { snakeCase } from 'typeorm/util/StringUtils';
import { writeCsv } from '../../../platform/tables';
import { checkName, type GeneReference } from '../../../shared/genetics';
import type { Licence } from '../../../shared/research';
import {
  PUBLIC_FIELDS,
  type DownloadFormat,
  type PublicField,
} from '../../../shared/variant-downloads';
import type { GeneVariantRecord } from '../gene-variant.entity';
import { EDITION_COLUMNS, OWN_VCF_SOURCE } from '../own-format';

/** The published library at one moment. */
export interface Edition {
  variants: GeneVariantRecord[];
  reference: GeneReference;
  /** Of its release, or else of the library's last change. */
  date: string;
  licence: Licence | null;
}

const SOURCE_TERMS =
  'Each record names its source, whose own terms apply to its class. Credit NCBI ClinVar and its submitters for theirs.';

/** NOASSERTION is how SPDX says that none has been chosen. */
const licenceOf = ({ licence }: Edition): string => licence ?? 'NOASSERTION';

/** In CSV and VCF, enum values are in lower case, as the specification spells them. */
function textOf(variant: GeneVariantRecord, field: PublicField): string {
  const value = variant[field] ?? '';
  if (value instanceof Date) return value.toISOString();
  if (Array.isArray(value)) return value.join(', ');
  return field === 'mutationType' || field === 'pathogenicity'
    ? variant[field].toLowerCase()
    : String(value);
}

function toCsv(edition: Edition, delimiter: ',' | ';' = ','): string {
  const rows = edition.variants.map((variant) => [
    ...PUBLIC_FIELDS.map((field) => {
      const text = textOf(variant, field);
      return field === 'alleleFrequency' && delimiter === ';' ? text.replace('.', ',') : text;
    }),
    licenceOf(edition),
    edition.date,
  ]);
  return writeCsv([[...PUBLIC_FIELDS.map(snakeCase), ...EDITION_COLUMNS], ...rows], delimiter);
}

function toJson(edition: Edition): string {
  const { variants, date, reference } = edition;
  const gene = { symbol: reference.symbol, transcript: reference.transcript };
  const about = { gene, date, curationLicence: licenceOf(edition), sourceTerms: SOURCE_TERMS };
  const keys = [...Object.keys(about), ...Object.keys(gene), 'variants', ...PUBLIC_FIELDS];
  return `${JSON.stringify({ ...about, variants }, keys, 2)}\n`;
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
function toVcf(edition: Edition): string {
  const { variants, reference, date } = edition;
  const placed = variants
    .flatMap((variant) => {
      const { vcf } = checkName(variant.cdnaChange, reference);
      return vcf ? [{ variant, ...vcf }] : [];
    })
    .sort((one, other) => one.position - other.position);
  const { assembly, chromosome, accession } = reference.placements[0] ?? {};
  const lines = [
    '##fileformat=VCFv4.3',
    `##fileDate=${date.replaceAll('-', '')}`,
    OWN_VCF_SOURCE,
    `##curationLicence=${licenceOf(edition)}`,
    `##sourceTerms=${SOURCE_TERMS}`,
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

export const FORMATS: Record<
  DownloadFormat,
  { mediaType: string; write(edition: Edition, delimiter?: ',' | ';'): string }
> = {
  csv: { mediaType: 'text/csv', write: toCsv },
  json: { mediaType: 'application/json', write: toJson },
  // Not text/x-vcard, which is what the extension means to an address book.
  vcf: { mediaType: 'text/plain', write: toVcf },
};
