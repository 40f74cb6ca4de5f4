import { IsNull, Not, type EntityManager } from 'typeorm';
import { MailLane } from '../../platform/mail/delivery.entity';
import { OutboxMail } from '../../platform/mail/outbox-mail.entity';
import type { MailPause } from './failed-mail.types';

const WAITING = { nextAttemptAt: Not(IsNull()) };

export async function mailPause(db: EntityManager): Promise<MailPause | null> {
  const [lane] = await db.find(MailLane, {
    where: { fault: Not(IsNull()) },
    order: { name: 'ASC' },
  });
  if (!lane?.fault) return null;
  const onlyMailings = lane.name === 'MAILINGS';
  const [[next], waiting] = await db.findAndCount(OutboxMail, {
    where: { ...WAITING, ...(onlyMailings && { mailingId: Not(IsNull()) }) },
    order: { nextAttemptAt: 'ASC' },
    take: 1,
  });
  // The mailing has been deleted, or has expired.
  if (onlyMailings && waiting === 0) return null;
  const due = next?.nextAttemptAt ?? null;
  const nextTryAt = due && due < lane.openAt ? lane.openAt : due;
  return { fault: lane.fault, error: lane.error ?? '', onlyMailings, waiting, nextTryAt };
}

/** Only for a cause on our side: one bad address does not mean that mail is not working. */
export async function isMailFailing(db: EntityManager): Promise<boolean> {
  if (await mailPause(db)) return true;
  return db.existsBy(OutboxMail, { ...WAITING, fault: 'PROVIDER' });
}
