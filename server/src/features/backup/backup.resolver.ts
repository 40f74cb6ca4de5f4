import { Ctx, Query, Resolver } from 'type-graphql';
import type { Context } from '../../platform/access/context';
import { Allow } from '../../platform/graphql/allow';
import type { BackupService } from './backup.service';
import { BackupNote } from './backup.types';

@Resolver()
export class BackupResolver {
  constructor(private readonly service: BackupService) {}

  @Allow('DOWNLOAD_BACKUP')
  @Query(() => BackupNote, { nullable: true, description: 'The latest backup. For admins.' })
  latestBackup(@Ctx() ctx: Context): Promise<BackupNote | null> {
    return this.service.latest(ctx);
  }
}
