import { Args, Ctx, Query, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/access/context';
import type { Page } from '../../platform/db/paging';
import { Allow } from '../../platform/graphql/allow';
import { Live, type ChangeEvent } from '../../platform/graphql/live';
import type { AuditService } from './audit.service';
import { AuditEntriesArgs, AuditEntryPage, type AuditEntry } from './audit.types';

@Resolver()
export class AuditResolver {
  constructor(private readonly service: AuditService) {}

  @Allow('READ_AUDIT_LOG')
  @Query(() => AuditEntryPage, { description: 'The last two years, newest first. For admins.' })
  auditEntries(
    @Ctx() ctx: Context,
    @Args(() => AuditEntriesArgs) args: AuditEntriesArgs,
  ): Promise<Page<AuditEntry>> {
    return this.service.list(ctx, args);
  }

  @Live(['AUDIT_ENTRY'], 'An entry was added to the audit log. For admins.')
  auditEntryChanged(@Root() change: ChangeEvent): ChangeEvent {
    return change;
  }
}
