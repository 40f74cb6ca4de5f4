import { CalendarClock, HandHeart } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePaths } from '../../lib/paths';
import { IconCard } from '../../ui/IconCard';
import { Columns } from '../../ui/layout';
import { LinkButton } from '../../ui/links';
import { useText } from '../../ui/useText';

export function WaysToHelp(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Columns min={22} sx={{ mt: 2 }}>
      <IconCard
        level="h2"
        icon={HandHeart}
        title={t('members.donate.title')}
        body={t('members.donate.body')}
      >
        <LinkButton
          to={paths.contact}
          state={{ topic: 'DONATION' }}
          variant="contained"
          data-testid="donate"
        >
          {t('members.donate.action')}
        </LinkButton>
      </IconCard>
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
