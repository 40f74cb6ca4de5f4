import { CalendarClock } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePaths } from '../../lib/paths';
import { IconCard } from '../../ui/IconCard';
import { Columns } from '../../ui/layout';
import { LinkButton } from '../../ui/links';
import { useText } from '../../ui/useText';
import { Donation } from './Donation';

export function WaysToHelp(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Columns as="section" id="help" tabIndex={-1} min={22} sx={{ mt: 2 }}>
      <Donation />
      <IconCard
        level="h2"
        icon={CalendarClock}
        title={t('members.study.title')}
        body={t('members.study.body')}
      >
        <LinkButton to={paths.register} variant="contained" data-testid="express-interest">
          {t('members.study.action')}
        </LinkButton>
      </IconCard>
    </Columns>
  );
}
