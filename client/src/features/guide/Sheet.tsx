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
import { variantsAsText, type Variant } from '../../ui/VariantsAsRead';
import type { ShownHandoutFragment } from './Guide.reading.generated';

const LINE_TO_WRITE_ON = '_'.repeat(28);

/** The line to write on that the sheet for a doctor has for them. */
const VARIANTS_BLANK = /((?:variant|вариант).*?)(?:\\_){5,}/i;

/** So that nothing she typed is read as Markdown. */
const escaped = (text: string): string => text.replace(/[!-/:-@[-`{-~]/g, '\\$&');

const filledIn = (markdown: string, name: string, variants: string): string =>
  markdown
    .replace(VARIANTS_BLANK, (blank, label: string) =>
      variants ? label + escaped(variants) : blank,
    )
    .replaceAll('{name}', () => escaped(name.trim() || LINE_TO_WRITE_ON));

/** Someone whose record a member keeps. */
export interface Patient {
  name: string;
  variants: Variant[];
  /** Drawn in the sheet's language. */
  history: ReactNode;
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

/** The general text gives up half the page. */
const WITH_HISTORY = {
  '& > div:first-of-type': {
    display: 'block',
    columns: 2,
    columnGap: '1.5em',
    fontSize: '0.78rem',
    lineHeight: 1.25,
  },
  '& > div:first-of-type > *': { fontSize: 'inherit', mb: '0.4em' },
  '& h3': { fontSize: '0.9rem', breakAfter: 'avoid' },
};

/** What is printed. On paper, which has no links, its sources are spelled out. */
export function Sheet({
  handout,
  name,
  patient,
}: {
  handout: ShownHandoutFragment;
  name: string;
  patient?: Patient;
}): ReactNode {
  const t = useText();
  const { locale } = useIntl();
  const lang = langOf(handout.language);
  const variants = variantsAsText(t, patient?.variants ?? []);
  return (
    <Card
      as="article"
      lang={locale}
      data-letter
      data-testid="sheet"
      sx={{ [PRINT]: { ...ON_PAPER, ...(patient?.history ? WITH_HISTORY : {}) } }}
    >
      <LanguageNote language={handout.language} />
      <Typography variant="h2" lang={lang} sx={{ fontSize: '1.5rem' }}>
        {handout.title}
      </Typography>
      <Markdown lang={lang} headings="h3">
        {filledIn(handout.body, name, variants)}
      </Markdown>
      {/* An admin's own wording may have no place for them. */}
      {variants && !VARIANTS_BLANK.test(handout.body) && (
        <p>{`${t('person.variants')}: ${variants}`}</p>
      )}
      {patient?.history}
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
