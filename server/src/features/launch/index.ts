import type { Feature, Platform } from '../../platform/feature';
import { ChecklistResolver } from './checklist.resolver';
import { ChecklistService } from './checklist.service';
import { Confirmation } from './confirmation.entity';
import { FailedMailResolver } from './failed-mail.resolver';
import { FailedMailService } from './failed-mail.service';

export const launchEntities = [Confirmation];

export function createLaunch(platform: Platform): Feature {
  return {
    resolvers: [
      new ChecklistResolver(new ChecklistService(platform)),
      new FailedMailResolver(new FailedMailService(platform)),
    ],
  };
}
