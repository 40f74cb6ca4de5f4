import Box from '@mui/material/Box';
import Container from '@mui/material/Container';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { ArrowLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Contained, Parts } from './Contained';
import { Card, Prose, Row } from './layout';
import { TextLink } from './links';
import { PHONE, SCREEN_ONLY, SECTION_TITLE, widerThan } from './theme/measures';
import { color } from './theme/palettes';

/** A title and its lead. What can be done about them stands beside both, or else after both. */
function Heading({
  lead,
  actions,
  children,
}: Pick<PageProps, 'lead' | 'actions' | 'children'>): ReactNode {
  return (
    <Row sx={{ alignItems: lead ? 'flex-start' : 'center', gap: '20px 32px', width: '100%' }}>
      <Box sx={{ flex: lead ? '1 1 24rem' : '1 1 auto' }}>
        {children}
        {lead && <Prose sx={{ mt: 1.5 }}>{lead}</Prose>}
      </Box>
      {actions && (
        <Row sx={{ [PHONE]: { width: '100%', '& > :not(.MuiButton-text)': { flexGrow: 1 } } }}>
          {actions}
        </Row>
      )}
    </Row>
  );
}

interface PageProps {
  title: ReactNode;
  lead?: ReactNode;
  /** Above the title. */
  picture?: ReactNode;
  back?: { to: string; label: string };
  actions?: ReactNode;
  /** In rem, for a page that is one column. */
  width?: number;
  /** Leaves the heading off the paper, for a document that has its own. */
  printsBare?: boolean;
  children?: ReactNode;
}

/** Centred only where that shows: a little way in from the header's edge looks like a slip. */
const columnOf = (rem: number) => ({ [widerThan(rem + 5)]: { maxWidth: `${rem}rem` } });

export function Page({
  title,
  lead,
  picture,
  back,
  actions,
  width,
  printsBare,
  children,
}: PageProps): ReactNode {
  return (
    <Container sx={{ pt: { xs: 3, sm: 5 }, pb: 10, ...(width && columnOf(width)) }}>
      <Stack spacing={4}>
        <Stack spacing={1.5} sx={{ alignItems: 'flex-start', ...(printsBare && SCREEN_ONLY) }}>
          {picture}
          {back && (
            <TextLink to={back.to} data-testid="back">
              <ArrowLeft />
              {back.label}
            </TextLink>
          )}
          <Heading lead={lead} actions={actions}>
            <Typography variant="h1" tabIndex={-1}>
              {title}
            </Typography>
          </Heading>
        </Stack>
        <Parts>{children}</Parts>
      </Stack>
    </Container>
  );
}

/** A narrow page that is one form. */
export function FormPage({ width = 32, children, ...page }: PageProps): ReactNode {
  return (
    <Page width={width} {...page}>
      <Card sx={{ gap: 3 }}>{children}</Card>
    </Page>
  );
}

interface SectionProps {
  title: string;
  /** Of the title, if not the page's. */
  lang?: string;
  lead?: string;
  action?: ReactNode;
  /** For links to it. */
  id?: string;
  testId?: string;
  children: ReactNode;
}

export function PageSection({
  title,
  lang,
  lead,
  action,
  id,
  testId,
  children,
}: SectionProps): ReactNode {
  return (
    <Stack
      component="section"
      id={id}
      tabIndex={-1}
      spacing={2.5}
      // On a phone its title is nearly as large as the page's, so a rule sets it apart.
      sx={{ pt: 3, [PHONE]: { borderTop: `1px solid ${color.line}` } }}
      data-testid={testId}
    >
      <Heading lead={lead} actions={action}>
        <Typography variant="h2" lang={lang} sx={{ fontSize: SECTION_TITLE }}>
          {title}
        </Typography>
      </Heading>
      <Contained>{children}</Contained>
    </Stack>
  );
}
