import { PATHOGENICITIES } from '@shared/validation/gene-variant';
import type { ProteinMapQuery } from './ProteinMap.generated';

export type ProteinMap = ProteinMapQuery['proteinMap'];
export type Region = ProteinMap['regions'][number];
export type Tally = ProteinMap['tallies'][number];

/** A residue at which variants start. */
export interface Site {
  position: number;
  /** In the order of `PATHOGENICITIES`. */
  tallies: Tally[];
  regions: Region[];
}

export function sitesOf({ tallies, regions }: ProteinMap): Site[] {
  const sites = new Map<number, Site>();
  for (const pathogenicity of PATHOGENICITIES) {
    for (const tally of tallies.filter((it) => it.pathogenicity === pathogenicity)) {
      const { position } = tally;
      const site = sites.get(position) ?? {
        position,
        tallies: [],
        regions: regions.filter(({ start, end }) => start <= position && position <= end),
      };
      site.tallies.push(tally);
      sites.set(position, site);
    }
  }
  return [...sites.values()].sort((a, b) => a.position - b.position);
}

/** In residues, on a phone. */
const MARK_WIDTH = 10;

/** The tallies whose mark would run into an earlier one of its class, and spoil both shapes. */
export function crowdedIn(sites: Site[]): Set<Tally> {
  const freeFrom = new Map<string, number>();
  const crowded = new Set<Tally>();
  for (const tally of sites.flatMap(({ tallies }) => tallies)) {
    if (tally.position < (freeFrom.get(tally.pathogenicity) ?? 0)) crowded.add(tally);
    else freeFrom.set(tally.pathogenicity, tally.position + MARK_WIDTH);
  }
  return crowded;
}

export const domainsOf = ({ regions }: ProteinMap): Region[] =>
  regions.filter(({ kind }) => kind === 'domain');

/** What fits in a region's box: a letter for a domain, and "S4" for "Segment S4 (voltage sensor)". */
export function shortName(region: Region, map: ProteinMap): string {
  if (region.kind === 'domain') return String.fromCharCode(65 + domainsOf(map).indexOf(region));
  return /\b[A-Z]\d\b/.exec(region.name)?.[0] ?? '';
}
