import type { ReactNode } from 'react';
import { useMatch } from 'react-router-dom';
import { Handout } from '../../features/guide/Handout';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function HandoutPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const slug = useMatch(paths.schoolLetter) ? 'school' : 'doctor';
  return (
    <Page
      title={t(`handout.${slug}.title`)}
      lead={t(`handout.${slug}.lead`)}
      back={{ to: paths.guide, label: t('guide.title') }}
      width={42}
      printsBare
    >
      <Handout slug={slug} />
    </Page>
  );
}
