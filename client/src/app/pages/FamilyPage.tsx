import { useState, type ReactNode } from 'react';
import { AffectedPeople } from '../../features/affected-people/AffectedPeople';
import { VariantNotices } from '../../features/variant-library/VariantNotices';
import { usePaths } from '../../lib/paths';
import { Prose } from '../../ui/layout';
import { Page, PageSection } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function FamilyPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const [edits, setEdits] = useState(0);
  return (
    <Page
      title={t('family.title')}
      lead={t('family.lead')}
      back={{ to: paths.dashboard, label: t('dashboard.back') }}
      width={48}
    >
      <AffectedPeople onChanged={() => setEdits(edits + 1)} />
      <VariantNotices key={edits} />
      <PageSection title={t('family.whoSees.title')}>
        <Prose>{t('family.whoSees.body')}</Prose>
      </PageSection>
    </Page>
  );
}
