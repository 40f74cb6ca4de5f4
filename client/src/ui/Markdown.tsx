import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import ReactMarkdown, { type Components } from 'react-markdown';
import { Unseen } from './links';
import { useText } from './useText';

/** No images, which would call on another site. Raw HTML is shown as the text that it is. */
const ALLOWED = ['p', 'strong', 'em', 'ul', 'ol', 'li', 'a', 'br', 'code', 'h1', 'h2', 'h3', 'h4'];

const Text = styled('div')({
  display: 'grid',
  gridTemplateColumns: '100%',
  gap: '0.7em',
  overflowWrap: 'anywhere',
  '& ul, & ol': { paddingLeft: '1.3em' },
  '& strong': { fontWeight: 650 },
});

function Link({ href = '', children }: { href?: string; children?: ReactNode }): ReactNode {
  const t = useText();
  if (!/^(https?:\/\/|\/(?![/\\]))/i.test(href)) return children;
  return (
    <a href={href} target="_blank" rel="noopener noreferrer" style={{ position: 'relative' }}>
      {children}
      <Unseen>{t('common.newTab')}</Unseen>
    </a>
  );
}

/** A real heading would break the outline of the page around it. */
const Heading = ({ children }: { children?: ReactNode }): ReactNode => (
  <p>
    <strong>{children}</strong>
  </p>
);

const COMPONENTS: Components = { a: Link, h1: Heading, h2: Heading, h3: Heading, h4: Heading };

export function Markdown({ children, lang }: { children: string; lang?: string }): ReactNode {
  return (
    <Text lang={lang}>
      <ReactMarkdown allowedElements={ALLOWED} unwrapDisallowed components={COMPONENTS}>
        {children}
      </ReactMarkdown>
    </Text>
  );
}
