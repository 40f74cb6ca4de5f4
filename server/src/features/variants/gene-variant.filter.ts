import type { SelectQueryBuilder } from 'typeorm';
import { whereWordsMatch } from '../../platform/db/search';
import type { GeneVariantRecord } from './gene-variant.entity';
import type { GeneVariantFilter } from './gene-variant.types';

/** Never `notes`: a search would reveal them a word at a time. */
const SEARCHED_COLUMNS = [
  'variant.cdna_change',
  'variant.protein_change',
  'variant.genomic_position',
  'variant.rs_id',
  'variant.source_type',
  'variant.source_reference',
  'variant.domain_affected',
  `array_to_string(variant.tags, ' ')`,
];

export function applyFilter(
  query: SelectQueryBuilder<GeneVariantRecord>,
  filter: GeneVariantFilter,
): void {
  const conditions = {
    pathogenicity: 'variant.pathogenicity = ANY(:pathogenicity)',
    mutationType: 'variant.mutation_type = ANY(:mutationType)',
    exonNumber: 'variant.exon_number = :exonNumber',
    changedSince: 'variant.updated_at >= :changedSince',
  };
  for (const [name, condition] of Object.entries(conditions)) {
    const value = filter[name as keyof typeof conditions] ?? null;
    if (value !== null) query.andWhere(condition, { [name]: value });
  }
  whereWordsMatch(query, SEARCHED_COLUMNS, filter.search);
}
