import { InputType, ObjectType } from 'type-graphql';
import { Always, Maybe } from '../../../platform/graphql/fields';
import type { FactorKind } from '../second-factors/second-factor.entity';
import { FactorKindEnum } from '../second-factors/second-factor.types';
import { ViewerPayload } from '../users/user.types';

@InputType({ description: 'An address and its password.' })
export class LogInInput {
  @Always(() => String, 'Trimmed, and compared without case.') email!: string;
  @Always(() => String, 'Exactly as it was chosen.') password!: string;
  @Maybe(() => Boolean, 'Keeps the session for 30 days after its last renewal.')
  rememberMe?: boolean | null;
}

@InputType({ description: 'The first admin.' })
export class AdminSetUpInput {
  @Always(() => String, 'From the link that the server printed.') token!: string;
  @Always(() => String, 'An account that has this address is promoted.') email!: string;
  @Always(() => String, 'At least 6 characters.') password!: string;
  @Always(() => String, 'The password again.') confirmPassword!: string;
}

@ObjectType({ description: 'The outcome of logging in.' })
export class LogInPayload extends ViewerPayload {
  @Always(() => [FactorKindEnum], 'If not empty, verify one of these; until then viewer is null.')
  pendingFactors!: FactorKind[];
}
