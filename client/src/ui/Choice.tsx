import { styled } from '@mui/material/styles';
import type { InputHTMLAttributes, ReactNode } from 'react';
import { TARGET } from './theme/measures';
import { color } from './theme/palettes';

const Label = styled('label')({
  display: 'flex',
  alignItems: 'center',
  gap: 14,
  minHeight: TARGET,
  paddingBlock: 7,
  lineHeight: 1.4,
  cursor: 'pointer',
  '& > span': { flex: 1, minWidth: 0 },
  '& input': {
    appearance: 'none',
    display: 'grid',
    placeContent: 'center',
    flex: 'none',
    width: 30,
    height: 30,
    margin: 0,
    background: color.page,
    border: `2px solid ${color.border}`,
    borderRadius: 7,
    cursor: 'inherit',
  },
  // Beside the first line of a long label, where a magnifier looks for it.
  '& input[type="checkbox"]': { alignSelf: 'flex-start' },
  '& input[aria-invalid="true"]': { border: `3px solid ${color.danger}` },
  '& input:checked': { background: color.accent, borderColor: color.accent },
  // The marks are drawn with borders, which forced-colour modes keep.
  '& input:checked::after': { content: '""', border: `solid ${color.page}` },
  '& input[type="checkbox"]:checked::after': {
    width: 10,
    height: 18,
    borderWidth: '0 4px 4px 0',
    rotate: '45deg',
    marginTop: -4,
  },
  '& input[type="radio"]': { borderRadius: '50%' },
  '& input[type="radio"]:checked::after': { borderWidth: 6, borderRadius: '50%' },
});

interface Props extends InputHTMLAttributes<HTMLInputElement> {
  type: 'checkbox' | 'radio';
  children: ReactNode;
}

/** A native checkbox or radio button, large enough to see, with its label as the target. */
export function Choice({ children, className, ...input }: Props): ReactNode {
  return (
    <Label className={className}>
      <input {...input} />
      <span>{children}</span>
    </Label>
  );
}
