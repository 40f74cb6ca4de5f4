import { Column, Entity, PrimaryColumn } from 'typeorm';
import { OptionalText } from '../../../platform/db/records';
import type { Counts } from './disclosure';

/** One row: what partners are given. Their queries never touch the register itself. */
@Entity('register_snapshot')
export class SnapshotRecord {
  @PrimaryColumn('integer') id!: number;
  /** The last month in which the job tried, as 2026-03. */
  @OptionalText() triedIn!: string | null;
  @OptionalText() takenOn!: string | null;
  /** Never published. It tells how many have left since, erased accounts included. */
  @Column('integer') exactFamilies!: number;
  @Column('jsonb', { nullable: true }) counts!: Counts | null;
}
