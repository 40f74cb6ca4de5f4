import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { useId, useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { usePaths } from '../../lib/paths';
import { useSession } from '../../lib/session/SessionProvider';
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
  const [email, setEmail] = useState('');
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
      action={paths.newsletter}
      data-testid="newsletter"
      onSubmit={(event) => {
        event.preventDefault();
        void navigate(paths.newsletter, { state: { email } });
        setEmail('');
      }}
    >
      <SmallPrint>{t('footer.newsletter.body')}</SmallPrint>
      <Labelled id={id} label={t('footer.newsletter.email')}>
        {/* With no name, so that a browser without scripts puts no address in a URL. */}
        <Box
          component="input"
          id={id}
          inputMode="email"
          autoComplete="email"
          autoCapitalize="off"
          value={email}
          onChange={(event) => setEmail(event.target.value)}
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
    </Stack>
  );
}
