import { gfmTableFromMarkdown } from 'mdast-util-gfm-table';
import { gfmTable } from 'micromark-extension-gfm-table';
import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import ReactMarkdown, { type AllowElement, type Components, type ExtraProps } from 'react-markdown';
import { Link as PageLink } from 'react-router-dom';
import { fileIdAt, isTooDeep } from '@shared/markdown';
import { Unseen } from './links';
import { partAt } from './markdown-parts';
import { Notice } from './Notice';
import { HEADING_FONT, READING_WIDTH, SECTION_TITLE } from './theme/measures';
import { color } from './theme/palettes';
import { useText } from './useText';

/** Raw HTML is shown as the text that it is. */
const ALLOWED = ['p', 'strong', 'em', 'ul', 'ol', 'li', 'a', 'br', 'code', 'h1', 'h2', 'h3', 'h4'];
const TABLE_PARTS = ['table', 'thead', 'tbody', 'tr', 'th', 'td'];

const Text = styled('div')({
  display: 'grid',
  gridTemplateColumns: '100%',
  gap: '0.7em',
  overflowWrap: 'anywhere',
  '& ul, & ol': { paddingLeft: '1.3em' },
  '& strong': { fontWeight: 600 },
});

const OUR_PAGE = /^\/(en|ru|pt)([/?#]|$)/;
const PHONE_NUMBER = /^tel:(\d|[+*]|%23)+$/;

/** It lets through only our pages, phone numbers and the web, so addresses need no other check. */
function Link({ href = '', children }: { href?: string; children?: ReactNode }): ReactNode {
  const t = useText();
  if (OUR_PAGE.test(href)) return <PageLink to={href}>{children}</PageLink>;
  if (PHONE_NUMBER.test(href)) return <a href={href}>{children}</a>;
  if (!/^(https?:\/\/|\/(?![/\\]))/i.test(href)) return children;
  return (
    <a href={href} target="_blank" rel="noopener noreferrer" style={{ position: 'relative' }}>
      {children}
      <Unseen>{t('common.newTab')}</Unseen>
    </a>
  );
}

/** In a chat reply, a real heading would break the outline of the page around it. */
const Heading = ({ children }: { children?: ReactNode }): ReactNode => (
  <p>
    <strong>{children}</strong>
  </p>
);

const PartHeading = ({ children, node }: { children?: ReactNode } & ExtraProps): ReactNode => (
  <h2 id={partAt(node?.position?.start.line)} tabIndex={-1}>
    {children}
  </h2>
);

function Warning({ children }: { children?: ReactNode }): ReactNode {
  const t = useText();
  return (
    <Notice
      tone="error"
      role="note"
      aria-label={t('common.warning')}
      style={{ breakInside: 'avoid' }}
      data-testid="warning"
    >
      <Text>{children}</Text>
    </Notice>
  );
}

/** Only our own: one from another site would tell that site who reads this page. */
function Picture({ src, alt }: { src?: string; alt?: string }): ReactNode {
  return fileIdAt(src) ? <img src={src} alt={alt} loading="lazy" /> : null;
}

/** Too wide for a phone, it scrolls by itself, and the page does not. */
function Table({ children }: { children?: ReactNode }): ReactNode {
  const t = useText();
  return (
    <div role="group" aria-label={t('common.table')} tabIndex={0} style={{ overflowX: 'auto' }}>
      <table>{children}</table>
    </div>
  );
}

/** Of GitHub's additions to Markdown, only tables. */
function tables(this: { data(): object }): void {
  Object.assign(this.data(), {
    micromarkExtensions: [gfmTable()],
    fromMarkdownExtensions: [gfmTableFromMarkdown()],
  });
}

const Document = styled(Text)({
  maxWidth: READING_WIDTH,
  gap: '0.9em',
  '& h2, & h3': { font: `600 ${SECTION_TITLE}/1.3 ${HEADING_FONT}`, marginTop: '0.6em' },
  '& h3': { fontSize: '1.1rem' },
  '& img': { display: 'block', maxWidth: '100%', maxHeight: '80vh', borderRadius: 12 },
  '& table': { borderCollapse: 'collapse', overflowWrap: 'normal' },
  '& th, & td': { padding: '8px 12px', textAlign: 'start', border: `1px solid ${color.border}` },
  '& th': { fontWeight: 600, background: color.raised },
  '& li + li': { marginTop: '0.45em' },
  '& li::marker': { color: color.accent, fontWeight: 600 },
});

export interface MarkdownProps {
  children: string;
  lang?: string;
  /** For a document, whose headings are real ones, all of this level. */
  headings?: 'h2' | 'h3';
  /** Frames a quotation as a warning. Otherwise, and inside another, it is plain text. */
  hasWarnings?: boolean;
  /** A new line in a paragraph stays one, as someone who knows no Markdown expects. */
  keepsLines?: boolean;
}

export function Markdown({
  children,
  lang,
  headings,
  hasWarnings,
  keepsLines,
}: MarkdownProps): ReactNode {
  const Frame = headings ? Document : Text;
  // One that was stored before the limit, or comes from a model, must not stall the server.
  if (isTooDeep(children))
    return (
      <Frame lang={lang} sx={{ whiteSpace: 'pre-line' }}>
        {children}
      </Frame>
    );

  const heading = headings === 'h2' ? PartHeading : (headings ?? Heading);
  const components: Components = {
    a: Link,
    blockquote: Warning,
    img: Picture,
    table: Table,
    h1: heading,
    h2: heading,
    h3: heading,
    h4: heading,
  };
  const allowed = headings ? [...ALLOWED, ...TABLE_PARTS, 'img'] : ALLOWED;
  const isAllowed: AllowElement = ({ tagName }, _index, parent) =>
    tagName === 'blockquote' ? hasWarnings && parent?.type === 'root' : allowed.includes(tagName);
  return (
    <Frame lang={lang} sx={keepsLines ? { '& p': { whiteSpace: 'pre-line' } } : undefined}>
      <ReactMarkdown
        remarkPlugins={headings && [tables]}
        allowElement={isAllowed}
        unwrapDisallowed
        urlTransform={String}
        components={components}
      >
        {children}
      </ReactMarkdown>
    </Frame>
  );
}
