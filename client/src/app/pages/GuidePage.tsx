import type { ReactNode } from 'react';
import { Guide } from '../../features/guide/Guide';
import { GuideDocument } from '../../features/guide/Guide.generated';
import type { Preload } from '../../lib/api/preload';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export const preload: Preload = (client) =>
  client.query({ query: GuideDocument }).then(() => undefined);

export default function GuidePage(): ReactNode {
  const t = useText();
  return (
    <Page title={t('guide.title')} lead={t('guide.lead')}>
      <Guide />
    </Page>
  );
}
