import { readFileSync } from 'node:fs';
import { Brackets, type SelectQueryBuilder } from 'typeorm';
import { whereFoldedWordsMatch } from '../../platform/db/search';
import { packagePath } from '../../platform/paths';
import { canonicalProteinName, checkName, type GeneReference } from '../../shared/genetics';
import { cleanText } from '../../shared/validation/fields';
import type { GeneVariantRecord } from './gene-variant.entity';
import { POSITION, RESIDUE } from './gene-variant.order';
import type { GeneVariantFilter } from './gene-variant.types';

/** Never `notes`: a search would reveal them a word at a time. */
const SEARCHED = `searched_words(VARIADIC ARRAY[variant.cdna_change, variant.protein_change,
  variant.genomic_position, variant.rs_id, variant.source_type, variant.source_reference,
  variant.domain_affected] || variant.tags)`;

/** What `variant_position` gives a name that has none. */
const NO_POSITION = 999_999_999;

/** The name as given, and its standard form with and without brackets. */
export function spellingsOf(proteinChange: string): string[] {
  const given = cleanText(proteinChange);
  const standard = canonicalProteinName(given) ?? given;
  return [given, standard, standard.replace(/[()]/g, '')].map((name) => name.toLowerCase());
}

/** It only widens a search, so it need not be the sequence that an admin loaded. */
const builtIn = JSON.parse(
  readFileSync(packagePath('server/starter', 'gene.json'), 'utf8'),
) as GeneReference;

/** Keeps what holds the words, and what bears the name that the engine reads in them. */
function applySearch(query: SelectQueryBuilder<GeneVariantRecord>, search: string): void {
  const { status, cdna, protein, repairs } = checkName(search, builtIn);
  const name = cdna ?? protein;
  if (!name || status === 'invalid' || repairs.some(({ code }) => code === 'SURROUNDING_TEXT')) {
    whereFoldedWordsMatch(query, SEARCHED, search);
    return;
  }
  query.andWhere(
    new Brackets((either) => {
      whereFoldedWordsMatch(either as typeof query, SEARCHED, search);
      either.orWhere(
        'lower(variant.cdna_change) = ANY(:readAs) OR lower(variant.protein_change) = ANY(:readAs)',
        { readAs: spellingsOf(name) },
      );
    }),
  );
}

export function applyFilter(
  query: SelectQueryBuilder<GeneVariantRecord>,
  filter: GeneVariantFilter,
): void {
  const conditions = {
    pathogenicity: 'variant.pathogenicity = ANY(:pathogenicity)',
    mutationType: 'variant.mutation_type = ANY(:mutationType)',
    published: 'variant.published = :published',
    exonNumber: 'variant.exon_number = :exonNumber',
    changedSince: 'variant.updated_at >= :changedSince',
    cdnaChange: 'lower(variant.cdna_change) = lower(:cdnaChange)',
    proteinChange: 'lower(variant.protein_change) = ANY(:proteinChange)',
    positionFrom: `${POSITION} >= :positionFrom AND ${POSITION} < ${NO_POSITION}`,
    positionTo: `${POSITION} <= :positionTo AND ${POSITION} < ${NO_POSITION}`,
    proteinPosition: `${RESIDUE} = :proteinPosition`,
  };
  const values = {
    ...filter,
    cdnaChange: filter.cdnaChange && cleanText(filter.cdnaChange),
    proteinChange:
      typeof filter.proteinChange === 'string' ? spellingsOf(filter.proteinChange) : null,
  };
  for (const [name, condition] of Object.entries(conditions)) {
    const value = values[name as keyof typeof conditions] ?? null;
    if (value !== null) query.andWhere(condition, { [name]: value });
  }
  if (filter.search) applySearch(query, filter.search);
}
