import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Columns } from './layout';
import { LinkButton } from './links';
import { color } from './theme/palettes';

interface Props {
  to: string;
  icon: LucideIcon;
  testId?: string;
  children: string;
}

/** One of several places to go, of equal rank. */
export function Shortcut({ to, icon: Icon, testId, children }: Props): ReactNode {
  return (
    <LinkButton
      to={to}
      data-testid={testId}
      sx={{
        justifyContent: 'flex-start',
        gap: 1.5,
        minHeight: { xs: 54, sm: 66 },
        px: 2,
        textAlign: 'start',
        overflowWrap: 'anywhere',
        background: color.surface,
        borderWidth: 1,
        borderRadius: '14px',
      }}
    >
      <Icon style={{ color: color.accent, fontSize: 24 }} />
      {children}
    </LinkButton>
  );
}

export function Shortcuts({
  label,
  min = 14,
  children,
}: {
  label?: string;
  min?: number;
  children: ReactNode;
}): ReactNode {
  return (
    <Columns as={label ? 'nav' : 'div'} aria-label={label} min={min} sx={{ gap: 1.5 }}>
      {children}
    </Columns>
  );
}
