import type { ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { reload, useLiveRefresh } from '../../lib/api/useLiveRefresh';
import { langOf } from '../../lib/language-names';
import { Prose } from '../../ui/layout';
import { NewTabLink } from '../../ui/links';
import { PageSection } from '../../ui/Page';
import { useText } from '../../ui/useText';
import { Conversations } from './Conversations';
import {
  useGroupLinksQuery,
  useIntroductionsChangedSubscription,
  useOwnCardQuery,
} from './Introductions.generated';
import { OwnCard } from './OwnCard';
import { Blocked, Ended } from './safety';
import { Suggestions } from './Suggestions';

function Groups(): ReactNode {
  const t = useText();
  const groups = useGroupLinksQuery().data?.groupLinks ?? [];
  if (groups.length === 0) return null;
  return (
    <PageSection title={t('meeting.groups')} lead={t('meeting.groups.lead')} testId="groups">
      {groups.map(({ language, title, lead, website }, at) => (
        <div key={at}>
          <NewTabLink href={website}>
            <span lang={langOf(language)}>{title}</span>
          </NewTabLink>
          {lead && <Prose lang={langOf(language)}>{lead}</Prose>}
        </div>
      ))}
    </PageSection>
  );
}

export function Introductions(): ReactNode {
  const query = useOwnCardQuery();
  useIntroductionsChangedSubscription(useLiveRefresh(query));
  const refresh = (): void => reload(query);
  return (
    <>
      <Loaded query={query} failure="meeting.loadFailed">
        {({ ownCard, cardBlocks, endedConversations }) => (
          <>
            {ownCard?.status === 'ADMITTED' && (
              <>
                <Conversations />
                <Suggestions wantsMail={ownCard.wantsMail} />
              </>
            )}
            <OwnCard card={ownCard} onChanged={refresh} />
            <Ended ended={endedConversations} onChanged={refresh} />
            <Blocked blocks={cardBlocks} onChanged={refresh} />
          </>
        )}
      </Loaded>
      <Groups />
    </>
  );
}
