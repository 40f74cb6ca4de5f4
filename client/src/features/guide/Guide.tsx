import Stack from '@mui/material/Stack';
import { styled } from '@mui/material/styles';
import { Backpack, Printer, Stethoscope } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { langOf } from '../../lib/language-names';
import { usePaths } from '../../lib/paths';
import { Contents } from '../../ui/Contents';
import { IconCard } from '../../ui/IconCard';
import { Columns } from '../../ui/layout';
import { LinkButton, TextLink } from '../../ui/links';
import { SCREEN_ONLY, widerThan } from '../../ui/theme/measures';
import { useText } from '../../ui/useText';
import { Chapter } from './Chapter';
import { useGuideQuery } from './Guide.reading.generated';

const HANDOUTS = [
  ['school', 'schoolLetter', Backpack],
  ['doctor', 'doctorSheet', Stethoscope],
] as const;

/** Where there is room, the contents stay in view beside the chapters. */
const Book = styled('div')({
  '& > nav': { marginBottom: 40 },
  '@media screen': {
    [widerThan(58)]: {
      display: 'grid',
      gridTemplateColumns: '20rem minmax(0, 38rem)',
      alignItems: 'start',
      gap: 72,
      '& > nav': {
        position: 'sticky',
        top: '5.5rem',
        maxHeight: 'calc(100vh - 6.5rem)',
        overflowY: 'auto',
        padding: 24,
      },
    },
  },
});

export function Guide(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <>
      <Loaded query={useGuideQuery()} failure="content.loadFailed">
        {({ guideSections }) => (
          <Book>
            <Contents
              title={t('guide.contents')}
              isNumbered
              parts={guideSections.map(({ slug, title, language }) => ({
                id: slug,
                title,
                lang: langOf(language),
              }))}
            >
              <TextLink to="#handouts">
                <Printer />
                {t('guide.handouts')}
              </TextLink>
            </Contents>
            <Stack spacing={6}>
              {guideSections.map((chapter, index) => (
                <Chapter key={chapter.id} id={chapter.slug} number={index + 1} chapter={chapter} />
              ))}
            </Stack>
          </Book>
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
