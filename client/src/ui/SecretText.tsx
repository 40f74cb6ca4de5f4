import { styled } from '@mui/material/styles';
import { color } from './theme/palettes';

/** For copying by hand or with one tap. */
export const SecretText = styled('code')({
  padding: 16,
  font: '1.1rem/1.7 ui-monospace, monospace',
  whiteSpace: 'pre-line',
  overflowWrap: 'anywhere',
  userSelect: 'all',
  background: color.raised,
  borderRadius: 12,
});
