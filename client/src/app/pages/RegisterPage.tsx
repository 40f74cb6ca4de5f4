import type { ReactNode } from 'react';
import { AffectedPeople } from '../../features/affected-people/AffectedPeople';
import { Register } from '../../features/study/family/Register';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function RegisterPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Page
      title={t('register.title')}
      lead={t('register.lead')}
      back={{ to: paths.dashboard, label: t('dashboard.back') }}
      width={48}
    >
      <Register people={(onChanged) => <AffectedPeople forRegister onChanged={onChanged} />} />
    </Page>
  );
}
