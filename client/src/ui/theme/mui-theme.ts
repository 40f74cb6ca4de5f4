import { createTheme, type Theme, type ThemeOptions } from '@mui/material/styles';
import { FOCUS_RING } from './looks';
import { BODY_FONT, CRAMPED, fittingPhone, HEADING_FONT, PHONE, TARGET } from './measures';
import { color, colorSchemeOf, PALETTES, type ThemeName } from './palettes';

const heading = (fontSize: string) => ({
  fontFamily: HEADING_FONT,
  fontWeight: 600,
  fontSize: fittingPhone(fontSize),
  lineHeight: 1.2,
  letterSpacing: '-0.01em',
  textWrap: 'balance' as const,
});

const typography: ThemeOptions['typography'] = {
  fontFamily: BODY_FONT,
  // The least size lets «конфиденциальности» fit a phone's line.
  h1: heading('clamp(1.5rem, 0.9rem + 3vw, 2.4rem)'),
  h2: heading('clamp(1.4rem, 1.05rem + 1.7vw, 2rem)'),
  h3: { ...heading('1.2rem'), lineHeight: 1.3, letterSpacing: 0 },
  h4: { fontSize: '1.05rem', fontWeight: 600, lineHeight: 1.35 },
  body1: { fontSize: '1rem', lineHeight: 1.55 },
  body2: { fontSize: '0.9rem', lineHeight: 1.5 },
  button: { fontSize: '1rem', fontWeight: 600, lineHeight: 1.25, textTransform: 'none' },
};

const controls: ThemeOptions['components'] = {
  MuiButtonBase: {
    defaultProps: { disableRipple: true },
    styleOverrides: { root: { '&:focus-visible': FOCUS_RING } },
  },
  MuiButton: {
    defaultProps: { variant: 'outlined', disableElevation: true },
    styleOverrides: {
      root: {
        minHeight: TARGET + 4,
        minWidth: TARGET,
        maxWidth: '100%',
        gap: 8,
        padding: '8px 20px',
        // Round, where a field is square: in outline, nothing else tells them apart.
        borderRadius: 24,
        border: '2px solid transparent',
        '&.Mui-disabled, &[aria-disabled="true"]': {
          color: color.muted,
          background: 'none',
          fontWeight: 400,
          border: `1px dashed ${color.border}`,
        },
      },
      sizeMedium: {
        [PHONE]: {
          '*:is(main, [role="dialog"]) div > &:is(:only-child, p + :last-child):not(.MuiButton-text)':
            { width: '100%' },
        },
      },
      sizeSmall: { minHeight: TARGET, padding: '6px 14px', fontSize: '0.9rem' },
      // Not brighter, which is the usual way and a glare to our readers.
      contained: { '&:hover': { background: color.calm } },
      outlined: {
        color: color.text,
        borderColor: color.border,
        '&:hover': { borderColor: color.accent, background: color.raised },
      },
      text: {
        '&&': { paddingInline: 10 },
        textAlign: 'start',
        textDecoration: 'underline',
        textUnderlineOffset: '0.2em',
        '&:hover': { background: color.raised, textDecoration: 'underline' },
        '&.Mui-disabled, &[aria-disabled="true"]': {
          borderColor: 'transparent',
          textDecoration: 'none',
        },
      },
    },
  },
  MuiOutlinedInput: {
    styleOverrides: {
      root: {
        background: color.page,
        borderRadius: 6,
        '&.Mui-focused': FOCUS_RING,
        '&.Mui-error fieldset': { borderWidth: 3 },
        '&.MuiInputBase-multiline': { padding: '12px 14px' },
        '& textarea': { padding: 0 },
      },
      notchedOutline: { border: `2px solid ${color.border}` },
      input: {
        padding: '12px 14px',
        '&:focus-visible': { outline: 'none' },
        '&::-webkit-search-cancel-button': { display: 'none' },
        '&::placeholder': { color: color.muted, opacity: 1 },
        // Browsers paint an autofilled field in a pale colour of their own.
        '&:-webkit-autofill': {
          WebkitBoxShadow: `0 0 0 100px ${color.page} inset`,
          WebkitTextFillColor: color.text,
          caretColor: color.text,
        },
      },
    },
  },
  MuiNativeSelect: {
    styleOverrides: {
      select: { '&&&&': { paddingRight: 40 } },
      icon: { color: color.text, right: 8 },
    },
  },
  MuiSwitch: {
    styleOverrides: {
      root: { width: 68, height: TARGET, padding: 6, overflow: 'visible', marginLeft: -6 },
      switchBase: {
        padding: 12,
        color: color.text,
        '&.Mui-checked': { color: color.page, transform: 'translateX(24px)' },
        '&.Mui-checked + .MuiSwitch-track': { opacity: 1, borderColor: color.accent },
        '&.Mui-focusVisible + .MuiSwitch-track': FOCUS_RING,
      },
      track: {
        opacity: 1,
        borderRadius: 16,
        background: 'none',
        border: `2px solid ${color.border}`,
      },
    },
  },
  MuiLinearProgress: {
    styleOverrides: {
      root: {
        height: 16,
        borderRadius: 8,
        background: 'none',
        border: `1px solid ${color.border}`,
      },
    },
  },
  MuiTab: {
    styleOverrides: {
      root: { minHeight: TARGET + 8, '&:focus-visible': { ...FOCUS_RING, outlineOffset: -3 } },
    },
  },
  MuiTabs: { styleOverrides: { indicator: { height: 4 } } },
};

const surfaces: ThemeOptions['components'] = {
  MuiContainer: {
    defaultProps: { maxWidth: false },
    styleOverrides: { root: { maxWidth: '68rem' } },
  },
  MuiStack: { defaultProps: { useFlexGap: true } },
  MuiPaper: { styleOverrides: { root: { backgroundImage: 'none' } } },
  MuiTableCell: {
    styleOverrides: {
      root: { fontSize: '0.95rem', padding: '10px 14px', borderColor: color.border },
      head: { fontWeight: 600, color: color.muted, lineHeight: 1.3 },
    },
  },
  MuiDialog: {
    // The whole dialog scrolls as one: under zoom, fixed title and buttons would leave no room.
    defaultProps: { scroll: 'body', disableScrollLock: true, transitionDuration: 0 },
    styleOverrides: {
      paper: {
        border: `1px solid ${color.border}`,
        borderRadius: 20,
        // Taking focus scrolls a tall dialog to its top, which should stay clear of the screen's edge.
        scrollMarginTop: 32,
        [CRAMPED]: {
          '&&': { margin: 0, width: '100%', maxWidth: '100%', minHeight: '100%' },
          border: 0,
          borderRadius: 0,
          // Room to scroll its last buttons out from under a toast.
          'body:has([data-toast]) &': { paddingBottom: '47vh' },
        },
      },
    },
  },
};

export function createMuiTheme(name: ThemeName): Theme {
  const palette = PALETTES[name];
  const tone = (main: string) => ({ main, contrastText: palette.page });
  return createTheme({
    palette: {
      mode: colorSchemeOf(name),
      primary: tone(palette.accent),
      secondary: tone(palette.calm),
      error: tone(palette.danger),
      success: tone(palette.success),
      background: { default: palette.page, paper: palette.surface },
      text: { primary: palette.text, secondary: palette.muted, disabled: palette.muted },
      divider: palette.line,
    },
    typography,
    components: { ...controls, ...surfaces },
  });
}
