import { HOUR } from '../../platform/clock';
import type { Feature, Platform } from '../../platform/feature';
import type { NewsletterList } from '../accounts';
import { IssueRecord } from './issues/issue.entity';
import { IssueResolver } from './issues/issue.resolver';
import { IssueService } from './issues/issue.service';
import { queueIssues, stopQueueing } from './issues/queue-issues';
import { subscriberData } from './list/personal-data';
import { readerRepeats } from './list/repeats';
import { FormerLink, SubscriberRecord, SubscriptionRequest } from './list/subscriber.entity';
import { SubscriptionResolver } from './list/subscription.resolver';
import { SubscriptionService } from './list/subscription.service';
import { unsubscribeRoutes } from './list/unsubscribe.routes';
import { SubscribersResolver } from './subscribers/subscribers.resolver';
import { subscribersExport, SubscribersService } from './subscribers/subscribers.service';

export const newsletterEntities = [FormerLink, IssueRecord, SubscriberRecord, SubscriptionRequest];

export interface Newsletter extends Feature {
  list: NewsletterList;
  issues: Pick<IssueService, 'follow' | 'stop'>;
}

export function createNewsletter(platform: Platform): Newsletter {
  const list = new SubscriptionService(platform);
  const issues = new IssueService(platform);
  return {
    resolvers: [
      new SubscriptionResolver(list),
      new SubscribersResolver(new SubscribersService(platform.audit, list)),
      new IssueResolver(issues),
    ],
    routes: [...unsubscribeRoutes(list), subscribersExport(platform.audit)],
    jobs: [
      queueIssues(platform),
      { name: 'forget former readers', every: HOUR, run: (db) => list.sweep(db) },
    ],
    personalData: subscriberData(list),
    repeats: readerRepeats(list),
    afterRestore: stopQueueing,
    list,
    issues,
  };
}
