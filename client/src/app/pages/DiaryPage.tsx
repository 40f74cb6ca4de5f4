import type { ReactNode } from 'react';
import { Diaries } from '../../features/diary/Diaries';
import { usePaths } from '../../lib/paths';
import { Prose } from '../../ui/layout';
import { Page, PageSection } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function DiaryPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Page
      title={t('diary.title')}
      lead={t('diary.lead')}
      back={{ to: paths.family, label: t('family.title') }}
      width={48}
    >
      <Diaries />
      <PageSection title={t('diary.whoSees')}>
        <Prose>{t('diary.whoSees.body')}</Prose>
      </PageSection>
    </Page>
  );
}
