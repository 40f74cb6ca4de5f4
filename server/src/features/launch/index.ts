import { HOUR } from '../../platform/clock';
import type { Feature, Platform } from '../../platform/feature';
import { ChecklistResolver } from './checklist.resolver';
import { ChecklistService } from './checklist.service';
import { Confirmation } from './confirmation.entity';
import { FailedMailResolver } from './failed-mail.resolver';
import { FailedMailService } from './failed-mail.service';
import { RefusedAddressResolver } from './refused-address.resolver';
import { refusedAddressData, RefusedAddressService } from './refused-address.service';

export const launchEntities = [Confirmation];

export function createLaunch(platform: Platform): Feature {
  const refused = new RefusedAddressService(platform);
  const checklist = new ChecklistService(platform);
  return {
    resolvers: [
      new ChecklistResolver(checklist),
      new FailedMailResolver(new FailedMailService(platform)),
      new RefusedAddressResolver(refused),
    ],
    tasks: (db) => checklist.tasks(db),
    jobs: [{ name: 'forget refused addresses', every: HOUR, run: (db) => refused.sweep(db) }],
    personalData: refusedAddressData,
  };
}
