import { Int, ObjectType } from 'type-graphql';
import { Always } from '../../../platform/graphql/fields';
import type { Pathogenicity } from '../../../shared/validation/gene-variant';
import { PathogenicityEnum } from '../gene-variant.types';

@ObjectType({ description: 'A named stretch of the protein. Regions may overlap.' })
class ProteinRegion {
  @Always(() => String, 'In English, as in UniProt or InterPro.') name!: string;
  @Always(() => String, 'domain, segment or motif.') kind!: string;
  @Always(() => Int, 'The first residue.') start!: number;
  @Always(() => Int, 'The last residue.') end!: number;
}

@ObjectType({ description: 'The published variants of one class that start at one residue.' })
export class ResidueTally {
  @Always(() => Int, 'The residue, counted from 1.') position!: number;
  @Always(() => PathogenicityEnum, 'Their class.') pathogenicity!: Pathogenicity;
  @Always(() => Int, 'How many variants. Not a number of patients.') count!: number;
}

@ObjectType({ description: 'Where the published variants lie along the protein.' })
export class ProteinMap {
  @Always(() => Int, 'In residues.') length!: number;
  @Always(() => [ProteinRegion], 'Domains, membrane segments and motifs.')
  regions!: ProteinRegion[];
  @Always(() => [ResidueTally], 'In order of position.') tallies!: ResidueTally[];
  @Always(() => Int, 'How many variants have no place on the protein.') unplacedCount!: number;
}
