import { Ctx, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import type { Context } from '../../platform/access/context';
import { Profile } from '../accounts';
import type { ProfileChildService } from './profile-child.service';

@Resolver(() => Profile)
export class ProfileChildResolver {
  constructor(private readonly service: ProfileChildService) {}

  @FieldResolver(() => String, {
    nullable: true,
    description: 'Parents only. May be a nickname. Null once she deletes that child’s record.',
  })
  async childName(@Ctx() ctx: Context, @Root() { id }: Profile): Promise<string | null> {
    return (await this.service.seenBy(ctx, id))?.name ?? null;
  }

  @FieldResolver(() => Int, {
    nullable: true,
    description: 'Parents only: the year of birth of the child.',
  })
  async yearOfBirth(@Ctx() ctx: Context, @Root() { id }: Profile): Promise<number | null> {
    return (await this.service.seenBy(ctx, id))?.birthYear ?? null;
  }
}
