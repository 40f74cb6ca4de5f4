import Box from '@mui/material/Box';
import Container from '@mui/material/Container';
import Stack from '@mui/material/Stack';
import { styled } from '@mui/material/styles';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { LanguageNote } from '../../lib/content/LanguageNote';
import { langOf } from '../../lib/language-names';
import { Prose } from '../../ui/layout';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';

export const Eyebrow = styled('p')({ color: color.calm, fontWeight: 600 });

/** An admin edits the others. */
const FIXED = ['resources', 'team', 'faq'] as const;

type Name = (typeof FIXED)[number] | 'mission' | 'about' | 'timeline' | 'research';

interface Props {
  /** The anchor, and the middle of its messages' ids. */
  name: Name;
  tinted?: boolean;
  children: ReactNode;
}

/** Its words are the site's own messages, unless they are given. */
export function SectionHeading({
  name,
  words,
}: {
  name: Name;
  words?: { title: string; body: string; eyebrow?: string | null; language: string | null };
}): ReactNode {
  const t = useText();
  const fixed = FIXED.find((known) => known === name);
  const lang = langOf(words?.language ?? null);
  return (
    <Stack spacing={1.5} sx={{ minWidth: 0 }}>
      <Eyebrow>{words?.eyebrow ?? t(`home.${name}.eyebrow`)}</Eyebrow>
      <Typography variant="h2" id={`${name}-title`} lang={lang}>
        {words?.title ?? (fixed && t(`home.${fixed}.title`))}
      </Typography>
      <LanguageNote language={words?.language ?? null} />
      <Prose lang={lang} sx={{ fontSize: '1.05rem' }}>
        {words?.body ?? (fixed && t(`home.${fixed}.body`))}
      </Prose>
    </Stack>
  );
}

export function Section({ name, tinted, children }: Props): ReactNode {
  return (
    <Box
      component="section"
      id={name}
      tabIndex={-1}
      aria-labelledby={`${name}-title`}
      sx={{
        py: 'clamp(48px, 7vw, 92px)',
        scrollMarginTop: -40,
        ...(tinted && {
          '--card': color.page,
          background: color.surface,
          borderBlock: `1px solid ${color.line}`,
        }),
      }}
    >
      <Container sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 5 }}>
        {children}
      </Container>
    </Box>
  );
}
