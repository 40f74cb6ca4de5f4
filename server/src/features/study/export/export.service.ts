import { Readable } from 'node:stream';
import type { ReadableStream as WebStream } from 'node:stream/web';
import { pipeline } from 'node:stream/promises';
import type { EntityManager } from 'typeorm';
import { requireSession, type Context } from '../../../platform/access/context';
import { fromNow, MINUTE, thisYear } from '../../../platform/clock';
import { findById, lockById } from '../../../platform/db/records';
import type { HttpRoute, Platform } from '../../../platform/feature';
import { ignoreHangUp } from '../../../platform/http/hang-up';
import { sendNotFound } from '../../../platform/http/plain-page';
import { InputError } from '../../../platform/validation';
import { ADULT_AGE } from '../../../shared/validation/affected-person';
import type { ExportFormat } from '../../../shared/validation/study';
import { REGISTERED_PEOPLE } from '../../affected-people';
import { StudyRecord } from '../invitations/study.entity';
import { ExportedPersonRecord, ExportRecord } from '../sharing/sharing.entity';
import type { ExportFile, Format } from './format';
import { participantsOf } from './participants';
import { phenopackets } from './phenopackets';
import { plainCsv } from './plain-csv';
import { redcap } from './redcap';

const FORMATS: Record<ExportFormat, Format> = {
  CSV: plainCsv,
  REDCAP: redcap,
  PHENOPACKETS: phenopackets,
};

/** Later, she makes a new one, which the families see too. */
const DOWNLOAD_WITHIN = 15 * MINUTE;
const pathOf = (id: string): string => `/api/diary-exports/${id}.zip`;

const readme = ({
  title,
  organiser,
  createdAt,
  format,
}: ExportRecord): string => `Eye diaries for: ${title}
Organiser: ${organiser}
Made: ${createdAt.toISOString().slice(0, 10)}

FAMILY-ENTERED DATA. Families copied it from clinic letters, or from memory. No clinician has verified it.

Each family agreed to this study and this organiser alone. Do not pass it on, or try to identify anyone.
Someone who is missing from a later export has withdrawn: stop using their data.
An age is the year of the visit minus the year of birth, so it may be up to a year too high.

${FORMATS[format].howToUse}
`;

/** The only way by which a diary reaches staff. */
export class ExportService {
  readonly route: HttpRoute = {
    method: 'get',
    path: pathOf(':id'),
    permission: 'MANAGE_STUDIES',
    handle: async (ctx, request, response) => {
      const made = await findById(ctx.db, ExportRecord, String(request.params.id));
      const isFresh = made && made.createdAt > fromNow(this.platform.clock, -DOWNLOAD_WITHIN);
      if (!isFresh || requireSession(ctx).secondFactor !== 'VERIFIED')
        return sendNotFound(request, response);
      await this.platform.audit.recordRead(ctx, 'DIARY_EXPORT_READ');
      const { makeZip } = await import('client-zip');
      const day = made.createdAt.toISOString().slice(0, 10);
      response
        .set('Cache-Control', 'no-store')
        .attachment(`diaries-${made.format.toLowerCase()}-${day}.zip`);
      await pipeline(
        Readable.fromWeb(makeZip(this.filesOf(ctx.db, made)) as WebStream),
        response,
      ).catch(ignoreHangUp);
    },
  };

  constructor(private readonly platform: Platform) {}

  /** Fixes who is in it, where each of their families can see, before any of it is read. */
  async create(
    ctx: Context,
    studyId: string,
    format: ExportFormat,
  ): Promise<{ url: string; people: number }> {
    const { audit, clock } = this.platform;
    const { accountId: actorId, secondFactor } = requireSession(ctx);
    if (secondFactor !== 'VERIFIED') throw new InputError({ code: 'SECOND_FACTOR_REQUIRED' });
    return ctx.db.transaction(async (transaction) => {
      const { text, organiser } = await lockById(transaction, StudyRecord, studyId);
      const record = { studyId, title: text.title, organiser, format, createdAt: clock.now() };
      const { id } = await transaction.save(ExportRecord, record);
      // Age is checked here too, as the job that ends a parent's consent runs only hourly.
      await transaction.query(
        `INSERT INTO exported_people (export_id, person_id, pseudonym)
         SELECT $1, person_id, pseudonym FROM diary_shares JOIN ${REGISTERED_PEOPLE} person ON person.id = person_id
         WHERE study_id = $2 AND (relation = 'SELF' OR birth_year > $3)`,
        [id, studyId, thisYear(clock) - ADULT_AGE],
      );
      const people = await transaction.countBy(ExportedPersonRecord, { exportId: id });
      if (people === 0) throw new InputError({ code: 'NOBODY_TO_EXPORT' });
      await audit.record(transaction, {
        action: 'DIARIES_EXPORTED',
        actorId,
        detail: String(people),
      });
      return { url: pathOf(id), people };
    });
  }

  private async *filesOf(db: EntityManager, made: ExportRecord): AsyncIterable<ExportFile> {
    yield { name: 'README.txt', input: readme(made) };
    yield* FORMATS[made.format].files(() => participantsOf(db, made), made.createdAt);
  }
}
