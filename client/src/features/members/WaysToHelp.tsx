import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePaths } from '../../lib/paths';
import { IconCard } from '../../ui/IconCard';
import { Columns } from '../../ui/layout';
import { LinkButton } from '../../ui/links';
import { PageSection } from '../../ui/Page';
import { useText } from '../../ui/useText';
import { Donation } from './Donation';

export function WaysToHelp(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <PageSection title={t('members.jump.help')} id="help">
      <Columns min={22}>
        <Donation />
        <IconCard
          icon={CalendarClock}
          title={t('members.study.title')}
          body={t('members.study.body')}
        >
          <LinkButton to={paths.register} variant="contained" data-testid="express-interest">
            {t('members.study.action')}
          </LinkButton>
        </IconCard>
      </Columns>
    </PageSection>
  );
}
