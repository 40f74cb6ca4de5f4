import { Compass, Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePaths } from '../../lib/paths';
import { Dusk } from '../../ui/Dusk';
import { LinkButton } from '../../ui/links';
import { Page } from '../../ui/Page';
import { Shortcut, Shortcuts } from '../../ui/Shortcut';
import { useText } from '../../ui/useText';
import { OwnHead } from '../own-head';

/** Any page that renders this answers 404. */
export default function NotFoundPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Page
      title={t('notFound.title')}
      lead={t('notFound.body')}
      picture={<Dusk width={200} />}
      width={40}
    >
      <OwnHead title={t('notFound.title')} status={404} />
      <div>
        <LinkButton to={paths.home} variant="contained" data-testid="return-home">
          {t('notFound.home')}
        </LinkButton>
      </div>
      <Shortcuts>
        <Shortcut to={paths.guide} icon={Compass}>
          {t('guide.title')}
        </Shortcut>
        <Shortcut to={paths.contact} icon={Mail}>
          {t('nav.contact')}
        </Shortcut>
      </Shortcuts>
    </Page>
  );
}
