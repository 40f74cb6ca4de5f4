import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { AnswerLinks } from '../../features/content/answers/AnswerLinks';
import { useAnswerQuery } from '../../features/content/answers/Answers.reading.generated';
import { AnswerText } from '../../features/content/answers/AnswerText';
import { Loaded } from '../../lib/api/Loaded';
import { langOf } from '../../lib/language-names';
import { usePaths } from '../../lib/paths';
import { Listen } from '../../ui/Listen';
import { Page, PageSection } from '../../ui/Page';
import { useText } from '../../ui/useText';
import { Moved, OwnHead } from '../own-head';
import NotFoundPage from './NotFoundPage';

export default function AnswerPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const { slug = '' } = useParams();
  const { data, error, refetch } = useAnswerQuery({ variables: { slug } });
  const answer = data?.answer;
  if (answer === null) return <NotFoundPage />;
  if (answer && answer.slug !== slug) return <Moved to={`${paths.answers}/${answer.slug}`} />;

  return (
    <Page
      title={
        answer ? <span lang={langOf(answer.language)}>{answer.question}</span> : t('answers.title')
      }
      back={{ to: paths.answers, label: t('answers.all') }}
      actions={<Listen />}
      width={44}
    >
      {answer && <OwnHead title={answer.question} description={answer.summary} />}
      <Loaded query={{ data: answer, error, refetch }} failure="content.loadFailed">
        {(shown) => (
          <>
            <AnswerText answer={shown} headings="h2" />
            {shown.related.length > 0 && (
              <PageSection title={t('answers.related')} testId="related">
                <AnswerLinks answers={shown.related} />
              </PageSection>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
