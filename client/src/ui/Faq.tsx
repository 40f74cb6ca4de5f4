import { styled } from '@mui/material/styles';
import { Plus } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Prose } from './layout';
import { color } from './theme/palettes';

const Item = styled('details')({
  borderBottom: `1px solid ${color.line}`,
  '&:first-of-type': { borderTop: `1px solid ${color.line}` },
  '& > summary': {
    display: 'flex',
    alignItems: 'center',
    justifyContent: 'space-between',
    gap: 16,
    padding: '20px 4px',
    fontSize: '1.1rem',
    fontWeight: 600,
    lineHeight: 1.35,
    cursor: 'pointer',
    '&::-webkit-details-marker': { display: 'none' },
    '& span': { minWidth: 0 },
    '& > svg': { color: color.accent, transition: 'rotate 150ms' },
  },
  '& > summary:hover, &[open] > summary': { color: color.accent },
  '&[open] > summary > svg': { rotate: '45deg' },
  '& > div': { display: 'grid', gridTemplateColumns: '100%', gap: 16, padding: '0 4px 16px' },
});

interface FaqItem {
  question: string;
  answer: string;
  lang?: string;
  /** Beside the question, and under the answer. */
  label?: ReactNode;
  footer?: ReactNode;
}

/** One answer open at a time. The browser does that itself, so it works before scripts load. */
export function Faq({ items, isOpen }: { items: FaqItem[]; isOpen?: boolean }): ReactNode {
  const group = useId();
  return (
    <div style={{ maxWidth: '44rem' }}>
      {items.map(({ question, answer, lang, label, footer }, index) => (
        <Item key={index} name={group} open={isOpen} data-testid="faq-item">
          <summary>
            <span>
              <span lang={lang}>{question}</span> {label}
            </span>
            <Plus />
          </summary>
          <div>
            <Prose lang={lang} sx={{ color: color.text }}>
              {answer}
            </Prose>
            {footer}
          </div>
        </Item>
      ))}
    </div>
  );
}
