import Box from '@mui/material/Box';
import Container from '@mui/material/Container';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { LanguageNote } from '../../lib/content/LanguageNote';
import { langOf } from '../../lib/language-names';
import { useLanguage, usePaths } from '../../lib/paths';
import { useSession } from '../../lib/session/SessionProvider';
import { Prose, Row } from '../../ui/layout';
import { LinkButton } from '../../ui/links';
import { Notice } from '../../ui/Notice';
import { widerThan } from '../../ui/theme/measures';
import { useText } from '../../ui/useText';
import { passageAt, type HomeText } from './passages';
import { RetinaFigure } from './RetinaFigure';
import { Eyebrow } from './Section';

export function Hero({ texts }: { texts: HomeText[] }): ReactNode {
  const t = useText();
  const paths = usePaths();
  const language = useLanguage();
  const { viewer } = useSession();
  const [hero, notice] = [passageAt(texts, 'hero'), passageAt(texts, 'hero.notice')];
  const lang = langOf(hero?.language ?? null);
  return (
    <Container
      sx={{
        display: 'grid',
        gridTemplateColumns: '100%',
        alignItems: 'center',
        gap: 6,
        py: 'clamp(24px, 4vw, 56px)',
        [widerThan(50)]: { gridTemplateColumns: '3fr 2fr' },
      }}
    >
      <Stack spacing={3}>
        <Stack spacing={1.5} lang={lang}>
          {hero?.eyebrow && <Eyebrow>{hero.eyebrow}</Eyebrow>}
          <Typography
            variant="h1"
            tabIndex={-1}
            sx={{
              fontSize: 'min(clamp(1.8rem, 1rem + 3.6vw, 3.1rem), max(1.3rem, 10vw))',
              lineHeight: 1.12,
            }}
          >
            {hero?.title ?? t('site.name')}
          </Typography>
        </Stack>
        <LanguageNote language={hero?.language ?? null} />
        <Prose lang={lang} sx={{ fontSize: '1.1rem' }}>
          {hero?.body}
        </Prose>
        <Row>
          <LinkButton to={`${paths.home}#about`} variant="contained">
            {t('home.hero.learn')}
          </LinkButton>
          <LinkButton to={viewer ? paths.members : paths.signup} data-testid="join">
            {t(viewer ? 'nav.members' : 'home.hero.join')}
          </LinkButton>
        </Row>
        <Box sx={{ maxWidth: '36rem', fontSize: '0.9rem', mt: 1 }}>
          <Notice
            heading={notice?.title}
            lang={langOf(notice?.language ?? null)}
            data-testid="development-notice"
          >
            <p>{notice?.body}</p>
            <p lang={langOf(language)}>{t('home.hero.disclaimer')}</p>
          </Notice>
        </Box>
      </Stack>
      <RetinaFigure />
    </Container>
  );
}
