import Box from '@mui/material/Box';
import Button, { type ButtonProps } from '@mui/material/Button';
import { ArrowUpRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, type LinkProps } from 'react-router-dom';
import { TARGET, visuallyHidden } from './theme/measures';
import { useText } from './useText';
import { WithNames } from './WithNames';

type Look = Pick<ButtonProps, 'variant' | 'size' | 'sx' | 'children'> & { 'data-testid'?: string };

export function LinkButton(props: Look & Pick<LinkProps, 'to' | 'state' | 'onClick'>): ReactNode {
  return <Button component={Link} {...props} />;
}

/** A link that stands on its own line, and so needs a full target. */
export const standaloneLink = {
  display: 'inline-flex',
  alignItems: 'center',
  gap: 0.75,
  minHeight: TARGET,
} as const;

export function TextLink(props: LinkProps & { 'data-testid'?: string }): ReactNode {
  return <Box component={Link} sx={standaloneLink} {...props} />;
}

const NEW_TAB = { target: '_blank', rel: 'noopener noreferrer' };

const KEPT_WITH_WORD = { whiteSpace: 'nowrap', '&::before': { content: '"\\2060"' } };

export function Unseen({ lang, children }: { lang?: string; children: ReactNode }): ReactNode {
  return (
    <Box component="span" lang={lang} sx={visuallyHidden} data-unread>
      <WithNames>{children}</WithNames>
    </Box>
  );
}

export function NewTabLink({ href, children }: { href: string; children: ReactNode }): ReactNode {
  const t = useText();
  return (
    <Box component="a" href={href} sx={{ ...standaloneLink, position: 'relative' }} {...NEW_TAB}>
      {/* One run of text, so that the arrow follows the last word of a link that wraps. */}
      <Box component="span" sx={{ '& svg': { verticalAlign: '-0.2em' }, '& > svg': { mr: 1 } }}>
        {children}
        <Box component="span" sx={KEPT_WITH_WORD}>
          <ArrowUpRight style={{ marginLeft: 6 }} />
        </Box>
      </Box>
      <Unseen>{t('common.newTab')}</Unseen>
    </Box>
  );
}

export function NewTabButton({ children, ...props }: Look & { href: string }): ReactNode {
  const t = useText();
  return (
    <Button {...props} {...NEW_TAB}>
      {children}
      <Unseen>{t('common.newTab')}</Unseen>
    </Button>
  );
}
