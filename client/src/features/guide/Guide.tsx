import Stack from '@mui/material/Stack';
import { styled } from '@mui/material/styles';
import Typography from '@mui/material/Typography';
import { Backpack, Printer, Stethoscope } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { langOf } from '../../lib/language-names';
import { usePaths } from '../../lib/paths';
import { IconCard } from '../../ui/IconCard';
import { Card, Columns } from '../../ui/layout';
import { LinkButton, TextLink } from '../../ui/links';
import { SCREEN_ONLY, widerThan } from '../../ui/theme/measures';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';
import { Chapter } from './Chapter';
import { useGuideQuery, type GuideQuery } from './Guide.generated';

const HANDOUTS = [
  ['school', 'schoolLetter', Backpack],
  ['doctor', 'doctorSheet', Stethoscope],
] as const;

const anchorOf = (index: number): string => `chapter-${index + 1}`;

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

function Contents({ chapters }: { chapters: GuideQuery['guideSections'] }): ReactNode {
  const t = useText();
  return (
    <Card
      as="nav"
      aria-labelledby="contents"
      sx={{
        gap: 1,
        '& a': { py: 1, lineHeight: 1.35 },
        '& ol': { pl: '1.5em', pb: 1, borderBottom: `1px solid ${color.line}` },
        ...SCREEN_ONLY,
      }}
    >
      <Typography variant="h3" component="h2" id="contents">
        {t('guide.contents')}
      </Typography>
      <ol>
        {chapters.map(({ id, title, language }, index) => (
          <li key={id}>
            <TextLink to={`#${anchorOf(index)}`} lang={langOf(language)}>
              {title}
            </TextLink>
          </li>
        ))}
      </ol>
      <TextLink to="#handouts">
        <Printer />
        {t('guide.handouts')}
      </TextLink>
    </Card>
  );
}

export function Guide(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <>
      <Loaded query={useGuideQuery()} failure="content.loadFailed">
        {({ guideSections }) => (
          <Book>
            <Contents chapters={guideSections} />
            <Stack spacing={6}>
              {guideSections.map((chapter, index) => (
                <Chapter
                  key={chapter.id}
                  id={anchorOf(index)}
                  number={index + 1}
                  chapter={chapter}
                />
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
