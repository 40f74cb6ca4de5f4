import { styled } from '@mui/material/styles';
import { Link } from 'react-router-dom';
import { TARGET } from '../../ui/theme/measures';
import { color } from '../../ui/theme/palettes';

export const NavLink = styled(Link)({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  minHeight: TARGET,
  padding: '0 10px',
  color: color.text,
  borderRadius: 10,
  textDecorationColor: color.border,
  textUnderlineOffset: '0.35em',
  '&[aria-current="page"]': { fontWeight: 600, textDecoration: `underline 3px ${color.accent}` },
  '&:hover': { background: color.raised, textDecorationColor: color.accent },
});
