import { Entity, Index } from 'typeorm';
import { StoredRecord } from '../../../platform/db/records';

/** Has the id of a variant that was public and no longer is. Only a trigger writes it. */
@Entity('gene_variant_withdrawals')
@Index(['createdAt', 'id'])
export class WithdrawalRecord extends StoredRecord {}
