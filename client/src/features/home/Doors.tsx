import Container from '@mui/material/Container';
import { Compass, Microscope, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePaths } from '../../lib/paths';
import { Contents } from '../../ui/Contents';
import { IconCard } from '../../ui/IconCard';
import { Trio } from '../../ui/layout';
import { LinkButton } from '../../ui/links';
import { Listen } from '../../ui/Listen';
import { useText } from '../../ui/useText';

const PARTS = ['mission', 'about', 'timeline', 'research', 'resources', 'team', 'faq'] as const;

/** Three ways in, by where the reader stands; then the parts of this long page. */
export function Doors(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const doors = [
    ['guide', Compass, paths.guide],
    ['living', Sun, paths.living],
    ['research', Microscope, `${paths.home}#research`],
  ] as const;
  return (
    <Container sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 3, pb: 6 }}>
      <Trio data-testid="doors">
        {doors.map(([name, icon, to]) => (
          <IconCard
            key={name}
            level="h2"
            icon={icon}
            title={t(`home.door.${name}.title`)}
            body={t(`home.door.${name}.body`)}
          >
            <LinkButton to={to} variant="contained" data-testid={`to-${name}`}>
              {t(`home.door.${name}.open`)}
            </LinkButton>
          </IconCard>
        ))}
      </Trio>
      <Contents parts={PARTS.map((id) => ({ id, title: t(`home.${id}.eyebrow`) }))}>
        <div>
          <Listen />
        </div>
      </Contents>
    </Container>
  );
}
