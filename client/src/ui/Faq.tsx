import { styled } from '@mui/material/styles';
import { Plus } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Prose } from './layout';
import { color } from './theme/palettes';

const Item = styled('details')({
  borderBottom: `1px solid ${color.line}`,
  '&:first-of-type': { borderTop: `1px solid ${color.line}` },
  '& summary': {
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
    '& svg': { color: color.accent, transition: 'rotate 150ms' },
  },
  '& summary:hover, &[open] summary': { color: color.accent },
  '&[open] svg': { rotate: '45deg' },
  '& p': { padding: '0 4px 24px', color: color.text },
});

/** One answer open at a time. The browser does that itself, so it works before scripts load. */
export function Faq({ items }: { items: { question: string; answer: string }[] }): ReactNode {
  const group = useId();
  return (
    <div style={{ maxWidth: '44rem' }}>
      {items.map(({ question, answer }, index) => (
        <Item key={index} name={group} data-testid="faq-item">
          <summary>
            <span>{question}</span>
            <Plus />
          </summary>
          <Prose>{answer}</Prose>
        </Item>
      ))}
    </div>
  );
}
