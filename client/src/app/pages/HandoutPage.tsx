import type { ReactNode } from 'react';
import { useMatch } from 'react-router-dom';
import { Handout } from '../../features/guide/Handout';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

type Slug = 'school' | 'employer';

export default function HandoutPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const slug = useMatch('/:lang/:part/:slug')?.params.slug?.toLowerCase() as Slug;
  return (
    <Page
      title={t(`handout.${slug}.title`)}
      lead={t(`handout.${slug}.lead`)}
      back={
        slug === 'employer'
          ? { to: paths.living, label: t('living.title') }
          : { to: paths.guide, label: t('guide.title') }
      }
      width={42}
      printsBare
    >
      <Handout slug={slug} />
    </Page>
  );
}
