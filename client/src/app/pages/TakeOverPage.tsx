import type { ReactNode } from 'react';
import { TakeOver } from '../../features/affected-people/TakeOver';
import { FormPage } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function TakeOverPage(): ReactNode {
  const t = useText();

  return (
    <FormPage title={t('takeOver.title')}>
      <TakeOver />
    </FormPage>
  );
}
