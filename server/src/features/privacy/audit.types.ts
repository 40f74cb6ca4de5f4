import { ArgsType, ID, Int, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../platform/graphql/fields';
import { PageArgs, pageOf } from '../../platform/graphql/page';
import { AUDIT_ACTIONS, type AuditAction } from '../../shared/audit';

const ActionEnum = enumOf('AuditAction', AUDIT_ACTIONS, 'What was done. More may be added.');

@ObjectType({ description: 'An account that an audit entry names.' })
export class AuditedAccount {
  @Always(() => ID, 'The id of the account.') id!: string;
  @Always(() => String, 'Its address.') email!: string;
}

@ObjectType({ description: 'A change of rights, or a use of personal data.' })
export class AuditEntry {
  @Always(() => ID, 'Never changes.') id!: string;
  @Always(() => Date, 'When it happened, or first happened.') createdAt!: Date;
  @Always(() => ActionEnum, 'What was done.') action!: AuditAction;
  @Maybe(() => AuditedAccount, 'Who did it. Null for a command, and once she is erased.')
  actor!: AuditedAccount | null;
  @Always(() => Boolean, 'Done with a command on the server.') byCommand!: boolean;
  @Maybe(() => AuditedAccount, 'Whose account it concerned, until that is erased.')
  subject!: AuditedAccount | null;
  @Maybe(() => String, 'Such as the new role.') detail!: string | null;
  @Always(() => Int, 'Reads of one kind within 15 minutes share an entry.') times!: number;
}

export const AuditEntryPage = pageOf(AuditEntry);

@ArgsType()
export class AuditEntriesArgs extends PageArgs {
  @Maybe(() => ActionEnum, 'Only this action.') action?: AuditAction | null;
}
