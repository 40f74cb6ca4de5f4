import { Int, ObjectType } from 'type-graphql';
import { Always, enumOf, Maybe } from '../../platform/graphql/fields';

export const LAUNCH_STEPS = [
  'JOBS',
  'PROXY',
  'MAIL',
  'HTTPS',
  'DATABASE',
  'ORGANISATION',
  'LEGAL_REVIEW',
  'DONATION',
  'EMERGENCY_NUMBERS',
  'SECOND_FACTOR',
  'BACKUP',
  'WATCH',
] as const;
export type LaunchStep = (typeof LAUNCH_STEPS)[number];

const STATUSES = ['DONE', 'MISSING', 'UNCHECKED', 'FAILING', 'STALE'] as const;
export type LaunchStatus = (typeof STATUSES)[number];

const StepEnum = enumOf(
  'LaunchStep',
  LAUNCH_STEPS,
  'What a public site needs. More may be added. JOBS and PROXY are listed only while they fail.',
);
const StatusEnum = enumOf(
  'LaunchStatus',
  STATUSES,
  'MISSING: not set up. UNCHECKED: nobody has tried it. FAILING: it has stopped working. STALE: done too long ago.',
);

@ObjectType({ description: 'One line of the launch checklist, worked out from the real state.' })
export class LaunchCheck {
  @Always(() => StepEnum, 'What it is about.') step!: LaunchStep;
  @Always(() => StatusEnum, 'How it stands.') status!: LaunchStatus;
  @Maybe(() => Date, 'When it was last done, for steps that are repeated.') doneAt?: Date;
  @Always(() => [String], 'What fails, in English, for whoever runs the server.')
  details!: string[];

  @Maybe(() => Int, 'For MAIL: how many addresses are no longer mailed.') refusedAddresses?: number;
}
