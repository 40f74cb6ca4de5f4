import type { Context } from '../../../platform/access/context';
import { mapPage, paginate, type Page } from '../../../platform/db/paging';
import { WithdrawalRecord } from './withdrawal.entity';
import type { GeneVariantWithdrawal, WithdrawalsArgs } from './withdrawal.types';

const MAX_PAGE_SIZE = 500;
const OLDEST_FIRST = { name: 'WITHDRAWN_AT', key: 'gone.created_at', direction: 'ASC' } as const;

export async function listWithdrawals(
  ctx: Context,
  { since, ...request }: WithdrawalsArgs,
): Promise<Page<GeneVariantWithdrawal>> {
  const query = ctx.db.createQueryBuilder(WithdrawalRecord, 'gone');
  if (since) query.where('gone.created_at >= :since', { since });
  const page = await paginate(query, request, OLDEST_FIRST, MAX_PAGE_SIZE);
  return mapPage(page, ({ id, createdAt }) => ({ id, withdrawnAt: createdAt }));
}
