import Box from '@mui/material/Box';
import { CalendarClock, Dna, FlaskConical, HandHeart } from 'lucide-react';
import type { ReactNode } from 'react';
import { LanguageNote } from '../../lib/content/LanguageNote';
import { Provenance } from '../../lib/content/Provenance';
import { langOf } from '../../lib/language-names';
import { usePaths } from '../../lib/paths';
import { useSession } from '../../lib/session/SessionProvider';
import { useSite } from '../../lib/site/SiteProvider';
import { IconCard } from '../../ui/IconCard';
import { Trio } from '../../ui/layout';
import { LinkButton } from '../../ui/links';
import { widerThan } from '../../ui/theme/measures';
import { useText } from '../../ui/useText';
import { Funding } from './Funding';
import { partsOf, passageAt, passagesOf, type Passage } from './passages';
import { Section, SectionHeading } from './Section';

const FIELDS = {
  'research.therapy': Dna,
  'research.models': FlaskConical,
  'research.history': CalendarClock,
};

export function Research({ passages }: { passages: Passage[] }): ReactNode {
  const t = useText();
  const paths = usePaths();
  const { viewer } = useSession();
  const { funding } = useSite();
  return (
    <Section name="research">
      <SectionHeading name="research" words={passageAt(passages, 'research')} />
      <Trio>
        {partsOf(passages, FIELDS).map(({ slug, icon, title, body, language }) => (
          <IconCard key={slug} icon={icon} title={title} body={body} lang={langOf(language)}>
            <LanguageNote language={language} />
          </IconCard>
        ))}
      </Trio>
      <Box
        sx={{
          display: 'grid',
          gridTemplateColumns: '100%',
          gap: '22px',
          mt: '-18px',
          [widerThan(54)]: { gridTemplateColumns: '3fr 2fr' },
        }}
      >
        {funding && <Funding funding={funding} />}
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
      <Provenance texts={passagesOf(passages, 'research')} />
    </Section>
  );
}
