import type { ReactNode } from 'react';
import { AnswerIndex } from '../../features/content/answers/AnswerIndex';
import { SearchBox } from '../../features/search/SearchBox';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function AnswersPage(): ReactNode {
  const t = useText();
  return (
    <Page title={t('answers.title')} lead={t('answers.lead')} width={44}>
      <SearchBox />
      <AnswerIndex />
    </Page>
  );
}
