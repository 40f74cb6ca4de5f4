import type { ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { FaqList } from '../../lib/content/FaqList';
import { useContentRefresh } from '../../lib/content/useContentRefresh';
import { PageSection } from '../../ui/Page';
import { useText } from '../../ui/useText';
import { useMemberQuestionsQuery } from './MemberQuestions.generated';

export function MemberQuestions(): ReactNode {
  const t = useText();
  const query = useMemberQuestionsQuery();
  useContentRefresh(query);
  return (
    <PageSection
      title={t('members.faq.title')}
      lead={t('home.faq.body')}
      id="questions"
      testId="faq"
    >
      <Loaded query={query} failure="content.loadFailed" quiet>
        {({ memberFaq }) => <FaqList items={memberFaq} />}
      </Loaded>
    </PageSection>
  );
}
