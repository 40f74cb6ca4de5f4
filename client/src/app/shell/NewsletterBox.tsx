import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { useId, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { usePaths } from '../../lib/paths';
import { useSession } from '../../lib/session/SessionProvider';
import { EarlyPress } from '../../ui/EarlyPress';
import { Labelled } from '../../ui/Labelled';
import { SmallPrint } from '../../ui/layout';
import { TextLink } from '../../ui/links';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';

/** Hands the address to the newsletter's page, so that the landing page needs no API client. */
export function NewsletterBox(): ReactNode {
  const t = useText();
  const id = useId();
  const paths = usePaths();
  const navigate = useNavigate();
  const { viewer } = useSession();
  const { pathname } = useLocation();

  if (pathname === paths.newsletter) return <SmallPrint>{t('footer.newsletter.body')}</SmallPrint>;
  if (viewer) {
    return <TextLink to={paths.dashboard}>{t('footer.newsletter.member')}</TextLink>;
  }
  return (
    <Stack
      component="form"
      spacing={1.5}
      method="dialog"
      data-testid="newsletter"
      onSubmit={(event) => {
        event.preventDefault();
        const email = new FormData(event.currentTarget).get('subscriber');
        void navigate(paths.newsletter, { state: { email } });
      }}
    >
      <SmallPrint>{t('footer.newsletter.body')}</SmallPrint>
      <Labelled id={id} label={t('footer.newsletter.email')}>
        <Box
          component="input"
          id={id}
          inputMode="email"
          autoComplete="email"
          autoCapitalize="off"
          name="subscriber"
          sx={{
            width: '100%',
            p: '9px 12px',
            font: 'inherit',
            color: 'inherit',
            background: color.page,
            border: `2px solid ${color.border}`,
            borderRadius: '6px',
          }}
        />
      </Labelled>
      <Button type="submit">{t('newsletter.subscribe')}</Button>
      <EarlyPress />
    </Stack>
  );
}
