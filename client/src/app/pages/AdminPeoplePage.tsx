import type { ReactNode } from 'react';
import { Invitees } from '../../features/invitees/Invitees';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function AdminPeoplePage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Page
      title={t('people.title')}
      back={{ to: paths.admin, label: t('admin.back') }}
      lead={t('people.lead')}
    >
      <Invitees />
    </Page>
  );
}
