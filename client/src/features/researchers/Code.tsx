import { styled } from '@mui/material/styles';
import type { ReactNode } from 'react';
import { color } from '../../ui/theme/palettes';

const Block = styled('pre')({
  margin: 0,
  padding: 16,
  fontSize: '0.9rem',
  // Under zoom, a line that scrolled sideways could not be read.
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
  background: color.raised,
  border: `1px solid ${color.line}`,
  borderRadius: 14,
});

export function Code({ children }: { children: string }): ReactNode {
  return (
    <Block translate="no" lang="en">
      {children}
    </Block>
  );
}
