import Box from '@mui/material/Box';
import Container from '@mui/material/Container';
import Stack from '@mui/material/Stack';
import { styled } from '@mui/material/styles';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Prose } from '../../ui/layout';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';

export const Eyebrow = styled('p')({ color: color.calm, fontWeight: 600 });

type Name = 'mission' | 'about' | 'timeline' | 'research' | 'resources' | 'team' | 'faq';

interface Props {
  /** The anchor, and the middle of its messages' ids. */
  name: Name;
  tinted?: boolean;
  children: ReactNode;
}

export function SectionHeading({ name }: { name: Name }): ReactNode {
  const t = useText();
  return (
    <Stack spacing={1.5} sx={{ minWidth: 0 }}>
      <Eyebrow>{t(`home.${name}.eyebrow`)}</Eyebrow>
      <Typography variant="h2" id={`${name}-title`}>
        {t(`home.${name}.title`)}
      </Typography>
      <Prose sx={{ fontSize: '1.05rem' }}>{t(`home.${name}.body`)}</Prose>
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
