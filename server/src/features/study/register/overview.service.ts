import { requireSession, type Context } from '../../../platform/access/context';
import { thisYear } from '../../../platform/clock';
import type { Page, PageRequest } from '../../../platform/db/paging';
import { isId } from '../../../platform/db/records';
import { announce } from '../../../platform/events/event-bus';
import type { Platform } from '../../../platform/feature';
import { InputError } from '../../../platform/validation';
import {
  DNA_NAMES,
  pageOfRegister,
  REGISTERED_PEOPLE,
  type RegisterCriteria,
} from '../../affected-people';
import type { LookUpVariants } from '../../variants';
import { pageWithFamilies } from './families';
import { FamilyRecord } from './register.entity';
import type { RegisteredPerson, RegisterOverview } from './register.types';

const tallies = (category: string, order: string): string => `(
  SELECT coalesce(json_agg(tally ORDER BY ${order}), '[]') FROM (
    SELECT ${category} AS category, count(*) AS people, count(*) FILTER (WHERE is_reachable) AS reachable
    FROM counted GROUP BY 1) tally)`;

/** The whole register, for admins. */
export class OverviewService {
  constructor(
    private readonly platform: Platform,
    private readonly lookUp: LookUpVariants,
  ) {}

  async people(
    ctx: Context,
    criteria: RegisterCriteria,
    request: PageRequest,
  ): Promise<Page<RegisteredPerson>> {
    await this.platform.audit.recordRead(ctx, 'REGISTER_READ');
    const { readings } = criteria.variant
      ? await this.lookUp(ctx, [criteria.variant])
      : { readings: [] };
    const spellings = readings.flatMap(({ readAs, matches }) => [
      ...(readAs ? [readAs] : []),
      ...matches.map(({ cdnaChange }) => cdnaChange),
    ]);
    return pageWithFamilies(
      ctx.db,
      await pageOfRegister(ctx.db, request, criteria, thisYear(this.platform.clock), spellings),
    );
  }

  async overview(ctx: Context): Promise<RegisterOverview> {
    // In so small a register, an exact count is about someone.
    await this.platform.audit.recordRead(ctx, 'REGISTER_READ');
    // One statement, so that the register is read once and its totals agree.
    const [overview] = await ctx.db.query<[RegisterOverview]>(
      `WITH counted AS (
         SELECT account_id, country, (birth_year / 10 * 10)::text AS decade, genetically_confirmed,
           agreed_to_contact AND email_confirmed_at IS NOT NULL AS is_reachable
         FROM ${REGISTERED_PEOPLE} person JOIN accounts ON accounts.id = account_id)
       SELECT (SELECT count(DISTINCT account_id)::int FROM counted) AS families,
         ${tallies('country', 'people DESC, category')} AS "byCountry",
         ${tallies('decade', 'category')} AS "byBirthDecade",
         ${tallies('genetically_confirmed', 'category DESC')} AS "byConfirmation"`,
    );
    return overview;
  }

  /** In the order of the gene, which says nothing of who has them or who joined last. */
  async unlistedVariants(ctx: Context): Promise<string[]> {
    await this.platform.audit.recordRead(ctx, 'REGISTER_READ');
    const rows = await ctx.db.query<{ name: string }[]>(
      `SELECT names.name FROM ${REGISTERED_PEOPLE} person, ${DNA_NAMES}
       WHERE NOT EXISTS (SELECT FROM gene_variants WHERE cdna_change = name)
       GROUP BY name ORDER BY variant_position(name), name`,
    );
    return rows.map(({ name }) => name);
  }

  leaveOut(ctx: Context, id: string, leftOut: boolean): Promise<void> {
    return ctx.db.transaction(async (transaction) => {
      const found = isId(id) && (await transaction.update(FamilyRecord, id, { leftOut })).affected;
      if (!found) throw new InputError({ code: 'NOT_FOUND' });
      await this.platform.audit.record(transaction, {
        action: leftOut ? 'FAMILY_LEFT_OUT' : 'FAMILY_COUNTED_AGAIN',
        actorId: requireSession(ctx).accountId,
        subjectId: id,
      });
      await announce(transaction, 'STUDY_REGISTER', null);
    });
  }
}
