import Box from '@mui/material/Box';
import Container from '@mui/material/Container';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { LEGAL_SLUGS } from '@shared/paths';
import type { ReactNode } from 'react';
import { langOf } from '../../lib/language-names';
import { useLanguage, usePaths } from '../../lib/paths';
import { useSite } from '../../lib/site/SiteProvider';
import { Columns, Row, SmallPrint } from '../../ui/layout';
import { TextLink } from '../../ui/links';
import { Logo } from '../../ui/Logo';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';
import { NewsletterBox } from './NewsletterBox';
import { SECTIONS } from './sections';
import { SocialLinks } from './SocialLinks';

function Column({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <Stack spacing={1.5} sx={{ minWidth: 0 }}>
      <Typography variant="h4" component="h2">
        {title}
      </Typography>
      {children}
    </Stack>
  );
}

export function Footer(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const language = useLanguage();
  const { footerPages, legalPages } = useSite();
  return (
    <Box
      component="footer"
      sx={{ borderTop: `1px solid ${color.line}`, '& a': { color: color.text } }}
    >
      <Container sx={{ pt: 7, pb: 3 }}>
        <Columns min={13} sx={{ gap: 5 }}>
          <Column title={t('footer.about.title')}>
            <SmallPrint>{t('footer.about.body')}</SmallPrint>
          </Column>
          <Column title={t('footer.links')}>
            <Stack
              component="nav"
              aria-label={t('footer.links')}
              sx={{ alignItems: 'flex-start', mt: -1, '& a': { py: 1 } }}
            >
              {SECTIONS.map((section) => (
                <TextLink key={section} to={`${paths.home}#${section}`}>
                  {t(`nav.${section}`)}
                </TextLink>
              ))}
              <TextLink to={paths.news}>{t('news.title')}</TextLink>
              <TextLink to={paths.guide}>{t('guide.title')}</TextLink>
              <TextLink to={paths.living}>{t('living.title')}</TextLink>
              <TextLink to={paths.answers}>{t('answers.title')}</TextLink>
              <TextLink to={paths.centers}>{t('centers.page.title')}</TextLink>
              <TextLink to={paths.urgent}>{t('urgent.title')}</TextLink>
              <TextLink to={paths.research}>{t('research.title')}</TextLink>
              <TextLink to={paths.variants}>{t('variants.title')}</TextLink>
              {footerPages.map(({ slug, titles }) => {
                const shown = titles.find(({ shownIn }) => shownIn === language)!;
                return (
                  <TextLink key={slug} to={`${paths.home}/${slug}`} lang={langOf(shown.language)}>
                    {shown.title}
                  </TextLink>
                );
              })}
              <TextLink to={paths.contact}>{t('nav.contact')}</TextLink>
            </Stack>
          </Column>
          <Column title={t('footer.newsletter.title')}>
            <NewsletterBox />
          </Column>
          <Column title={t('footer.follow.title')}>
            <SocialLinks />
          </Column>
        </Columns>
        <Row
          sx={{
            mt: 5,
            pt: 3,
            justifyContent: 'space-between',
            borderTop: `1px solid ${color.line}`,
          }}
        >
          <Logo />
          <Row sx={{ gap: '0 28px', fontSize: '0.9rem' }}>
            {LEGAL_SLUGS.filter((slug) => legalPages.includes(slug)).map((slug) => (
              <TextLink key={slug} to={paths[slug]}>
                {t(`${slug}.title`)}
              </TextLink>
            ))}
            <TextLink to={paths.researchers}>{t('footer.api')}</TextLink>
          </Row>
        </Row>
      </Container>
    </Box>
  );
}
