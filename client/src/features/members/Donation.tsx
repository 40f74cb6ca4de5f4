import { ArrowUpRight, HandHeart } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePaths } from '../../lib/paths';
import { useSite } from '../../lib/site/SiteProvider';
import { IconCard } from '../../ui/IconCard';
import { SmallPrint } from '../../ui/layout';
import { LinkButton, NewTabButton } from '../../ui/links';
import { useText } from '../../ui/useText';

/** Leads to the admin's own donation page, or else to the contact form. We take no cards. */
export function Donation(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const { donationUrl, funding } = useSite();
  const look = { variant: 'contained', 'data-testid': 'donate' } as const;
  return (
    <IconCard
      icon={HandHeart}
      title={t('members.donate.title')}
      body={t('members.donate.body', { amount: funding?.needed ?? 0 })}
    >
      <SmallPrint sx={{ mb: 2 }} data-testid="donation-note">
        {donationUrl
          ? t('donation.elsewhere', { site: new URL(donationUrl).hostname })
          : t('donation.notSetUp')}
      </SmallPrint>
      {donationUrl ? (
        <NewTabButton href={donationUrl} {...look}>
          {t('members.donate.action')}
          <ArrowUpRight />
        </NewTabButton>
      ) : (
        <LinkButton to={paths.contact} state={{ topic: 'DONATION' }} {...look}>
          {t('members.donate.action')}
        </LinkButton>
      )}
    </IconCard>
  );
}
