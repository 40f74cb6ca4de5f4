import Typography from '@mui/material/Typography';
import { Backpack, Stethoscope } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { langOf } from '../../lib/language-names';
import { usePaths } from '../../lib/paths';
import { IconCard } from '../../ui/IconCard';
import { Card, Columns } from '../../ui/layout';
import { LinkButton, TextLink } from '../../ui/links';
import { SCREEN_ONLY } from '../../ui/theme/measures';
import { useText } from '../../ui/useText';
import { Chapter } from './Chapter';
import { useGuideQuery } from './Guide.generated';

const HANDOUTS = [
  ['school', 'schoolLetter', Backpack],
  ['doctor', 'doctorSheet', Stethoscope],
] as const;

const anchorOf = (index: number): string => `chapter-${index + 1}`;

export function Guide(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <>
      <Loaded query={useGuideQuery()} failure="content.loadFailed">
        {({ guideSections }) => (
          <>
            <Card as="nav" aria-labelledby="contents" sx={{ gap: 1, ...SCREEN_ONLY }}>
              <Typography variant="h4" component="h2" id="contents">
                {t('guide.contents')}
              </Typography>
              <ol style={{ paddingLeft: '1.5em' }}>
                {guideSections.map(({ id, title, language }, index) => (
                  <li key={id}>
                    <TextLink to={`#${anchorOf(index)}`} lang={langOf(language)}>
                      {title}
                    </TextLink>
                  </li>
                ))}
              </ol>
              <TextLink to="#handouts">{t('guide.handouts')}</TextLink>
            </Card>
            {guideSections.map((chapter, index) => (
              <Chapter key={chapter.id} id={anchorOf(index)} chapter={chapter} />
            ))}
          </>
        )}
      </Loaded>
      <Columns as="section" id="handouts" tabIndex={-1} min={16} sx={SCREEN_ONLY}>
        {HANDOUTS.map(([slug, page, icon]) => (
          <IconCard
            key={slug}
            level="h2"
            icon={icon}
            title={t(`handout.${slug}.title`)}
            body={t(`handout.${slug}.lead`)}
          >
            <LinkButton to={paths[page]} variant="contained" data-testid={`to-${slug}`}>
              {t(`handout.${slug}.open`)}
            </LinkButton>
          </IconCard>
        ))}
      </Columns>
    </>
  );
}
