import Box from '@mui/material/Box';
import { CalendarClock, Dna, FlaskConical, HandHeart } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePaths } from '../../lib/paths';
import { useSession } from '../../lib/session/SessionProvider';
import { IconCard } from '../../ui/IconCard';
import { Columns } from '../../ui/layout';
import { LinkButton } from '../../ui/links';
import { Sources } from '../../ui/Sources';
import { widerThan } from '../../ui/theme/measures';
import { useText } from '../../ui/useText';
import { Funding } from './Funding';
import { Section, SectionHeading } from './Section';
import sources from './sources.json';

const FIELDS = [
  ['therapy', Dna],
  ['models', FlaskConical],
  ['history', CalendarClock],
] as const;

export function Research(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const { viewer } = useSession();
  return (
    <Section name="research">
      <SectionHeading name="research" />
      <Columns min={17}>
        {FIELDS.map(([field, icon]) => (
          <IconCard
            key={field}
            icon={icon}
            title={t(`home.research.${field}.title`)}
            body={t(`home.research.${field}.body`)}
          />
        ))}
      </Columns>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: '100%',
          gap: '22px',
          mt: '-18px',
          [widerThan(54)]: { gridTemplateColumns: '3fr 2fr' },
        }}
      >
        <Funding />
        <IconCard
          icon={HandHeart}
          title={t('home.research.involved.title')}
          body={t('home.research.involved.body')}
        >
          <LinkButton to={viewer ? paths.members : paths.signup} variant="contained">
            {t(viewer ? 'nav.members' : 'home.research.involved.action')}
          </LinkButton>
        </IconCard>
      </Box>
      <Sources sources={sources.research} />
    </Section>
  );
}
