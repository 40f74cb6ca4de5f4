import { In, type EntityManager } from 'typeorm';
import { digest, randomToken } from '../../../platform/access/secrets';
import { takeTurn } from '../../../platform/db/data-source';
import { announce } from '../../../platform/events/event-bus';
import type { Platform } from '../../../platform/feature';
import { RefusedAddressRecord } from '../../../platform/mail/delivery.entity';
import { translate } from '../../../platform/messages';
import type { Language } from '../../../shared/languages';
import type { PeopleReport, PersonRow } from '../../../shared/people-import';
import { takenAddresses } from '../../accounts';
import { invitationMail, MAILING_ID } from '../invitation-mail';
import { InviteeRecord } from '../invitee.entity';
import type { InviteeService } from '../invitee.service';
import type { ListedPerson, PeopleFile, Remark } from './read-people';

interface Request {
  /** Of the report. */
  language: Language;
  /** Null for the command. */
  actorId: string | null;
  apply: boolean;
}

type Fate = ListedPerson & { action: PersonRow['action']; remarks: Remark[] };

async function fatesOf(db: EntityManager, people: ListedPerson[]): Promise<Fate[]> {
  const emails = people.flatMap(({ email }) => email ?? []);
  const addressesOf = (rows: { email: string | null }[]): Set<string | null> =>
    new Set(rows.map(({ email }) => email));
  const members = new Set(await takenAddresses(db, emails));
  const invited = addressesOf(await db.findBy(InviteeRecord, { email: In(emails) }));
  const refused = addressesOf(await db.findBy(RefusedAddressRecord, { email: In(emails) }));
  // She has said no, whatever another row says.
  const left = new Set(
    people.flatMap(({ refusal, email, otherAddresses }) =>
      refusal?.id === 'unsubscribed' ? [email, ...otherAddresses] : [],
    ),
  );
  const firstLines = new Map<string, number>();

  return people.map((person) => {
    const { email, refusal, line, language, otherAddresses } = person;
    const fate = (action: Fate['action'], ...remarks: Remark[]): Fate => ({
      ...person,
      action,
      remarks,
    });
    if (refusal || !email) return fate('reject', refusal!);
    if (left.has(email)) return fate('reject', { id: 'unsubscribed' });
    if (members.has(email)) return fate('unchanged', { id: 'member' });
    if (invited.has(email)) return fate('unchanged', { id: 'invited' });
    if (refused.has(email)) return fate('reject', { id: 'refused' });
    if (firstLines.has(email))
      return fate('unchanged', { id: 'repeated', values: { line: firstLines.get(email) } });
    firstLines.set(email, line);
    const others: Remark = {
      id: 'otherAddresses',
      values: { addresses: otherAddresses.join(', ').slice(0, 300) },
    };
    return fate(
      'invite',
      { id: 'invite', values: { language: language ?? 'all' } },
      ...(otherAddresses.length > 0 ? [others] : []),
    );
  });
}

export class PeopleImport {
  constructor(
    private readonly platform: Platform,
    private readonly invitees: InviteeService,
  ) {}

  run(
    db: EntityManager,
    { people, ...unread }: PeopleFile,
    request: Request,
  ): Promise<PeopleReport> {
    return db.transaction(async (transaction) => {
      await takeTurn(transaction, 'invitees');
      await this.invitees.forgetLapsed(transaction);
      const fates = await fatesOf(transaction, people);
      if (request.apply)
        await this.invite(
          transaction,
          fates.filter(({ action }) => action === 'invite'),
          request,
        );
      const rows = fates.map(({ line, action, email, name, language, remarks }) => {
        const said = remarks.map(({ id, values }) =>
          translate(request.language, `people.row.${id}`, values),
        );
        return { line, action, email, name, language, message: said.join(' ') };
      });
      return {
        ...unread,
        rows,
        applied: request.apply,
        hasMailServer: Boolean(this.platform.config.smtpUrl),
      };
    });
  }

  private async invite(
    transaction: EntityManager,
    people: ListedPerson[],
    { actorId }: Request,
  ): Promise<void> {
    if (people.length === 0) return;
    const { audit, clock, config, outbox } = this.platform;
    const createdAt = clock.now();
    const invited = people.map((person) => ({
      ...person,
      email: person.email!,
      token: randomToken(),
    }));
    await transaction.insert(
      InviteeRecord,
      invited.map(({ email, name, language, prefill, token }) => ({
        email,
        name,
        language,
        prefill,
        createdAt,
        tokenHashes: [digest(token)],
      })),
    );
    await outbox.queueMailing(
      transaction,
      MAILING_ID,
      invited.map((one) => invitationMail(config, 'joinUs', one, one.token)),
    );
    await audit.record(transaction, {
      action: 'PEOPLE_INVITED',
      actorId,
      detail: String(invited.length),
    });
    await announce(transaction, 'INVITEE', null);
  }
}
