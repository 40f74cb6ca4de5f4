import Stack from '@mui/material/Stack';
import { Mail, MessageCircle, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePaths } from '../../lib/paths';
import { SmallPrint } from '../../ui/layout';
import { NewTabLink } from '../../ui/links';
import { useHydrated } from '../../ui/useHydrated';
import { useText } from '../../ui/useText';

const SERVICES = [
  { name: 'whatsapp', Icon: MessageCircle, prefix: 'https://wa.me/?text=' },
  { name: 'telegram', Icon: Send, prefix: 'https://t.me/share/url?url=' },
  { name: 'email', Icon: Mail, prefix: 'mailto:?body=' },
] as const;

/** These pass the site on. Nothing loads until one is used. */
export function ShareLinks(): ReactNode {
  const t = useText();
  const { home } = usePaths();
  const address = useHydrated() ? encodeURIComponent(location.origin + home) : '';
  return (
    <>
      <SmallPrint>{t('footer.follow.body')}</SmallPrint>
      <Stack sx={{ alignItems: 'flex-start' }}>
        {SERVICES.map(({ name, Icon, prefix }) => (
          <NewTabLink key={name} href={prefix + address}>
            <Icon />
            {t(`footer.follow.${name}`)}
          </NewTabLink>
        ))}
      </Stack>
    </>
  );
}
