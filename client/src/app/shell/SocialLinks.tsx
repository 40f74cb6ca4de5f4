import Stack from '@mui/material/Stack';
import type { SocialNetwork } from '@shared/validation/content';
import type { ReactNode } from 'react';
import { useSite } from '../../lib/site/SiteProvider';
import { NewTabLink } from '../../ui/links';
import { useText } from '../../ui/useText';
import { ShareLinks } from './ShareLinks';

/** The project's own pages; until it has one, ways to pass the site on. */
export function SocialLinks(): ReactNode {
  const t = useText();
  const { socialLinks } = useSite();
  if (socialLinks.length === 0) return <ShareLinks />;
  return (
    <Stack sx={{ alignItems: 'flex-start' }} data-testid="social-links">
      {socialLinks.map(({ network, url }) => (
        <NewTabLink key={network} href={url}>
          {t(`content.field.${network as SocialNetwork}`)}
        </NewTabLink>
      ))}
    </Stack>
  );
}
