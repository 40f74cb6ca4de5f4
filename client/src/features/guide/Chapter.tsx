import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { LanguageNote } from '../../lib/content/LanguageNote';
import { Provenance } from '../../lib/content/Provenance';
import { langOf } from '../../lib/language-names';
import { Markdown } from '../../ui/Markdown';
import type { ShownChapterFragment } from './Guide.generated';
import { InheritanceDiagram } from './InheritanceDiagram';

export function Chapter({
  id,
  chapter,
}: {
  id?: string;
  chapter: ShownChapterFragment;
}): ReactNode {
  const lang = langOf(chapter.language);
  return (
    <Stack component="section" id={id} tabIndex={-1} spacing={2} data-testid="chapter">
      <Typography variant="h2" lang={lang} sx={{ fontSize: 'clamp(1.3rem, 1rem + 1.2vw, 1.6rem)' }}>
        {chapter.title}
      </Typography>
      <LanguageNote language={chapter.language} />
      <Markdown lang={lang} headings="h3">
        {chapter.body}
      </Markdown>
      {chapter.hasDiagram && <InheritanceDiagram />}
      <Provenance texts={[chapter]} />
    </Stack>
  );
}
