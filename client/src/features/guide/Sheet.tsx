import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { LanguageNote } from '../../lib/content/LanguageNote';
import { ReviewNote } from '../../lib/content/Provenance';
import { langOf } from '../../lib/language-names';
import { Card, SmallPrint } from '../../ui/layout';
import { Markdown } from '../../ui/Markdown';
import { Sources } from '../../ui/Sources';
import { PRINT, SCREEN_ONLY } from '../../ui/theme/measures';
import { useText } from '../../ui/useText';
import type { ShownHandoutFragment } from './Guide.generated';

const LINE_TO_WRITE_ON = '_'.repeat(28);

/** Escaped, so that a name is never read as Markdown. */
function withName(markdown: string, name: string): string {
  const text = (name.trim() || LINE_TO_WRITE_ON).replace(/[!-/:-@[-`{-~]/g, '\\$&');
  return markdown.replaceAll('{name}', () => text);
}

const ON_PAPER = {
  p: 0,
  gap: 1,
  border: 0,
  '& p, & li, & h3': { maxWidth: 'none' },
  '& h3': { fontSize: '1.1rem', mt: 0.25 },
  '& > div': { maxWidth: 'none', gap: '0.55em', lineHeight: 1.35 },
  '& li + li': { mt: '0.15em' },
};

/** What is printed. On paper, which has no links, its sources are spelled out. */
export function Sheet({
  handout,
  name,
}: {
  handout: ShownHandoutFragment;
  name: string;
}): ReactNode {
  const t = useText();
  const { locale } = useIntl();
  const lang = langOf(handout.language);
  return (
    <Card as="article" lang={locale} data-testid="sheet" sx={{ [PRINT]: ON_PAPER }}>
      <LanguageNote language={handout.language} />
      <Typography variant="h2" lang={lang} sx={{ fontSize: '1.5rem' }}>
        {handout.title}
      </Typography>
      <Markdown lang={lang} headings="h3">
        {withName(handout.body, name)}
      </Markdown>
      <ReviewNote texts={[handout]} />
      <Box sx={{ mt: -1.5, ...SCREEN_ONLY }}>
        <Sources sources={handout.sources} />
      </Box>
      <SmallPrint
        sx={{
          display: 'none',
          [PRINT]: { display: 'block', fontSize: '0.72rem', lineHeight: 1.3 },
        }}
      >
        {t('handout.sources', {
          list: handout.sources.map(({ title, url }) => `${title} (${url})`).join('; '),
        })}
      </SmallPrint>
    </Card>
  );
}
