import { HOUR } from '../../platform/clock';
import type { Feature, Platform } from '../../platform/feature';
import { PAGES } from '../../shared/paths';
import type { Invitations } from '../accounts';
import { importRoute } from './import/import.route';
import { PeopleImport } from './import/import.service';
import { InviteeRecord } from './invitee.entity';
import { InviteeResolver } from './invitee.resolver';
import { InviteeService } from './invitee.service';

export { readPeople } from './import/read-people';

export const inviteeEntities = [InviteeRecord];

export interface Invitees extends Feature {
  invitations: Invitations;
  imports: PeopleImport;
}

export function createInvitees(platform: Platform): Invitees {
  const invitations = new InviteeService(platform);
  const imports = new PeopleImport(platform, invitations);
  return {
    resolvers: [new InviteeResolver(invitations)],
    routes: [importRoute(platform, imports)],
    tasks: async (db) => [
      {
        name: 'reminders',
        count: await invitations.countDueForReminder(db),
        page: PAGES.adminPeople,
      },
    ],
    jobs: [
      {
        name: 'forget unanswered invitations',
        every: HOUR,
        run: (db) => db.transaction((transaction) => invitations.forgetLapsed(transaction)),
      },
    ],
    personalData: {
      // Proving an address ties its invitation to the account, and so to its erasure.
      async collect(db, { id: accountId }) {
        const own = await db.findBy(InviteeRecord, { accountId });
        const invitationsToJoin = own.map(
          ({ id, tokenHashes, accountId, ...invitation }) => invitation,
        );
        return invitationsToJoin.length > 0 ? { invitationsToJoin } : {};
      },
      // A backup from before she joined has the invitation, and no account for it to go with.
      async erase(transaction, { id: accountId }) {
        const ids = (await transaction.findBy(InviteeRecord, { accountId })).map(({ id }) => id);
        await platform.retractions.record(transaction, 'INVITEE', ids);
      },
    },
    repeats: { INVITEE: (transaction, id) => invitations.forget(transaction, { id }) },
    invitations,
    imports,
  };
}
