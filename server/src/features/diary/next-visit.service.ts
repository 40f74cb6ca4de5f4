import { LessThan, type EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../platform/access/context';
import { digest } from '../../platform/access/secrets';
import { calendarFile } from '../../platform/calendar';
import { DAY, fromNow } from '../../platform/clock';
import { siteUrl } from '../../platform/config/config';
import type { Platform } from '../../platform/feature';
import type { Letter } from '../../platform/mail/outbox';
import { translate } from '../../platform/messages';
import { InputError, validate } from '../../platform/validation';
import { LOCALES, type Language } from '../../shared/languages';
import { PAGES } from '../../shared/paths';
import { nextVisitSchema, REMINDER_DAYS } from '../../shared/validation/diary';
import { lockCaller, requireProvedAddress } from '../accounts';
import { ownPerson } from '../affected-people';
import { NextVisitRecord } from './diary.entity';
import { diariesOf } from './diary.service';
import { NextVisitInput } from './diary.types';

/** An appointment, and the reminders of it. Others may see either, so neither says whose or what for. */
export class NextVisitService {
  constructor(private readonly platform: Platform) {}

  /** With no input, it is cancelled. */
  plan(ctx: Context, personId: string, input?: NextVisitInput | null): Promise<void> {
    return ctx.db.transaction(async (transaction) => {
      const { id: accountId } = await lockCaller(transaction, ctx);
      await ownPerson(transaction, accountId, personId);
      if (!input) return void (await transaction.delete(NextVisitRecord, { personId }));

      const { date, wantsMail } = validate(nextVisitSchema, input);
      // Somewhere it is still yesterday.
      if (date < this.day(-1)) throw new InputError({ code: 'INVALID_NEXT_VISIT', field: 'date' });
      if (wantsMail) await requireProvedAddress(transaction, accountId);
      const isMailed = await transaction.existsBy(NextVisitRecord, {
        personId,
        date,
        isMailed: true,
      });
      await transaction.upsert(NextVisitRecord, { personId, date, wantsMail, isMailed }, [
        'personId',
      ]);
    });
  }

  async calendar(ctx: Context, personId: string, language: Language): Promise<string | null> {
    const diaries = await diariesOf(ctx.db, requireSession(ctx).accountId);
    const planned = diaries.find(({ id }) => id === personId)?.nextVisit;
    if (!planned) return null;
    return calendarFile({
      ...{
        id: digest(`${personId} ${planned.date}`),
        version: 0,
        changedAt: this.platform.clock.now(),
      },
      ...{ start: planned.date, end: null, place: null, description: '' },
      title: translate(language, 'nextVisit.calendarTitle'),
      url: `${ctx.origin}/${language}/${PAGES.diary}`,
    });
  }

  remind(db: EntityManager): Promise<void> {
    const { config, outbox } = this.platform;
    return db.transaction(async (transaction) => {
      await transaction.delete(NextVisitRecord, { date: LessThan(this.day(-1)) });
      const due = await transaction.query<
        (Pick<Letter, 'recipient' | 'language' | 'accountId'> & { date: string })[]
      >(
        `WITH due AS (
           UPDATE next_visits SET is_mailed = true
           WHERE wants_mail AND NOT is_mailed AND date <= $1 RETURNING person_id, date)
         SELECT DISTINCT email AS recipient, language, account_id AS "accountId", date
         FROM due JOIN affected_people person ON person.id = person_id
         JOIN accounts ON accounts.id = account_id WHERE email_confirmed_at IS NOT NULL`,
        [this.day(REMINDER_DAYS)],
      );
      for (const { date, ...member } of due) {
        const day = new Date(date).toLocaleDateString(LOCALES[member.language], {
          dateStyle: 'long',
          timeZone: 'UTC',
        });
        const values = { day, link: `${siteUrl(config)}/${member.language}/${PAGES.diary}` };
        await outbox.queue(transaction, { ...member, template: 'reminder', values });
      }
    });
  }

  private day(daysFromNow: number): string {
    return fromNow(this.platform.clock, daysFromNow * DAY)
      .toISOString()
      .slice(0, 10);
  }
}
