import { ArgsType, ID, ObjectType } from 'type-graphql';
import { Always, Maybe } from '../../../platform/graphql/fields';
import { PageArgs, pageOf } from '../../../platform/graphql/page';

@ObjectType({ description: 'A variant that was published, and is now unpublished or deleted.' })
export class GeneVariantWithdrawal {
  @Always(() => ID, 'The id of the variant.') id!: string;
  @Always(() => Date, 'When it last stopped being public.') withdrawnAt!: Date;
}

export const GeneVariantWithdrawalPage = pageOf(GeneVariantWithdrawal);

@ArgsType()
export class WithdrawalsArgs extends PageArgs {
  @Maybe(() => Date, 'Withdrawn at or after this time.') since?: Date | null;
}
