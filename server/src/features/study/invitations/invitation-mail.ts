import type { EntityManager } from 'typeorm';
import { siteUrl } from '../../../platform/config/config';
import type { Platform } from '../../../platform/feature';
import { compose } from '../../../platform/mail/outbox';
import type { Language } from '../../../shared/languages';
import type { Member } from '../../accounts';
import { REGISTERED_PEOPLE } from '../../affected-people';

interface Recipient {
  email: string;
  language: Language;
}

/** Of an `invitation`: someone that it is for still agrees to be contacted. */
const MAY_BE_MAILED = `EXISTS (
  SELECT FROM invited_people JOIN ${REGISTERED_PEOPLE} person ON person.id = person_id
  WHERE invitation_id = invitation.id AND agreed_to_contact)`;

/** A study's mail is a mailing under its id. While the mail server is down, it can be recalled. */
export class InvitationMail {
  constructor(private readonly platform: Platform) {}

  async queue(transaction: EntityManager, studyId: string, recipients: Recipient[]): Promise<void> {
    const { config, outbox } = this.platform;
    for (const { email: recipient, language } of recipients) {
      // Others may see her inbox, so the mail says only that something waits on the site.
      const values = { link: `${siteUrl(config)}/${language}/invitations` };
      const mail = compose({ recipient, language, template: 'invitation', values });
      await outbox.queueMailing(transaction, studyId, [mail]);
    }
  }

  async recall(transaction: EntityManager, studyId: string): Promise<void> {
    await transaction.query(
      `UPDATE study_invitations SET mail_recalled = true FROM accounts
       WHERE study_id = $1 AND accounts.id = account_id AND email = ANY($2)`,
      [studyId, await this.platform.outbox.cancelMailing(transaction, studyId)],
    );
  }

  /** Nobody is invited twice, so without this those families would never be told. */
  async requeueRecalled(transaction: EntityManager, studyId: string): Promise<void> {
    const recalled = `
      FROM study_invitations invitation JOIN accounts ON accounts.id = account_id
      WHERE study_id = $1 AND mail_recalled`;
    // Waits for any of them who is withdrawing, and only then asks who may be mailed.
    await transaction.query(`SELECT ${recalled} FOR SHARE OF accounts`, [studyId]);
    const recipients = await transaction.query<Recipient[]>(
      `SELECT email, language ${recalled} AND answer IS NULL AND ${MAY_BE_MAILED}`,
      [studyId],
    );
    await this.queue(transaction, studyId, recipients);
    await transaction.query(
      'UPDATE study_invitations SET mail_recalled = false WHERE study_id = $1 AND mail_recalled',
      [studyId],
    );
  }

  /** So that no mail outlasts the consent to it. */
  async recallUnwanted(transaction: EntityManager, member: Member): Promise<void> {
    const unwanted = await transaction.query<{ id: string }[]>(
      `SELECT study_id AS id FROM study_invitations invitation
       WHERE account_id = $1 AND NOT ${MAY_BE_MAILED}`,
      [member.id],
    );
    const mailingIds = unwanted.map(({ id }) => id);
    await this.platform.outbox.cancel(transaction, { recipient: member.email, mailingIds });
  }
}
