import { Arg, Args, Ctx, ID, Mutation, Query, Resolver } from 'type-graphql';
import { requireSession, type Context } from '../../../platform/access/context';
import { Allow } from '../../../platform/graphql/allow';
import { payload, Payload } from '../../../platform/graphql/payload';
import type { ExportFormat } from '../../../shared/validation/study';
import { ExportService } from '../export/export.service';
import { exportsOf, SharingService } from './sharing.service';
import { DiaryExportPayload, ExportFormatEnum, OwnExport, ShareArgs } from './sharing.types';

@Resolver()
export class SharingResolver {
  constructor(
    private readonly sharing: SharingService,
    private readonly exporting: ExportService,
  ) {}

  @Allow('OWN_ACCOUNT')
  @Mutation(() => Payload, { description: 'Shares one person’s diary with one study, or stops.' })
  diaryShare(@Ctx() ctx: Context, @Args(() => ShareArgs) args: ShareArgs): Promise<Payload> {
    return payload(ctx, () => this.sharing.set(ctx, args));
  }

  @Allow('OWN_ACCOUNT')
  @Query(() => [OwnExport], {
    description: 'Each export that held your family’s data, newest first.',
  })
  diaryExports(@Ctx() ctx: Context): Promise<OwnExport[]> {
    return exportsOf(ctx.db, requireSession(ctx).accountId, ctx.language);
  }

  @Allow('MANAGE_STUDIES')
  @Mutation(() => DiaryExportPayload, {
    description:
      'Exports the diaries shared with a study. It needs a second factor. The families see it.',
  })
  diaryExportCreate(
    @Ctx() ctx: Context,
    @Arg('studyId', () => ID) studyId: string,
    @Arg('format', () => ExportFormatEnum) format: ExportFormat,
  ): Promise<DiaryExportPayload> {
    return payload(ctx, () => this.exporting.create(ctx, studyId, format));
  }
}
