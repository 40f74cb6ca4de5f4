import Stack from '@mui/material/Stack';
import { styled } from '@mui/material/styles';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { LanguageNote } from '../../lib/content/LanguageNote';
import { Provenance } from '../../lib/content/Provenance';
import { langOf } from '../../lib/language-names';
import { Row } from '../../ui/layout';
import { ServedMarkdown } from '../../ui/ServedMarkdown';
import { HEADING_FONT, SECTION_TITLE } from '../../ui/theme/measures';
import { color } from '../../ui/theme/palettes';
import type { ShownChapterFragment } from './Guide.reading.generated';
import { InheritanceDiagram } from './InheritanceDiagram';

const Numeral = styled('span')({
  display: 'grid',
  placeItems: 'center',
  flex: 'none',
  width: '2.2em',
  height: '2.2em',
  font: `600 1.1rem/1 ${HEADING_FONT}`,
  color: color.accent,
  border: '2px solid',
  borderRadius: '50%',
});

export function Chapter({
  id,
  number,
  chapter,
}: {
  id?: string;
  number?: number;
  chapter: ShownChapterFragment;
}): ReactNode {
  const lang = langOf(chapter.language);
  return (
    <Stack component="section" id={id} tabIndex={-1} spacing={2} data-testid="chapter">
      <Row sx={{ flexWrap: 'nowrap', gap: 2, breakAfter: 'avoid' }}>
        {number && <Numeral aria-hidden>{number}</Numeral>}
        <Typography variant="h2" lang={lang} sx={{ fontSize: SECTION_TITLE }}>
          {chapter.title}
        </Typography>
      </Row>
      <LanguageNote language={chapter.language} />
      <ServedMarkdown lang={lang} headings="h3" hasWarnings>
        {chapter.body}
      </ServedMarkdown>
      {chapter.hasDiagram && <InheritanceDiagram />}
      <Provenance texts={[chapter]} />
    </Stack>
  );
}
