import type { CSSObject } from '@emotion/react';
import { BODY_FONT, CRAMPED, PRINT, SHORT } from './measures';
import { color, colorSchemeOf, INK, PALETTES, type Palette, type ThemeName } from './palettes';

export const TEXT_SIZES = ['normal', 'large', 'largest'] as const;
export type TextSize = (typeof TEXT_SIZES)[number];

/** 18, 22 and 26 px, unless the browser is set to more. */
const ROOT_FONT_SIZES: Record<TextSize, string> = {
  normal: '112.5%',
  large: '137.5%',
  largest: '162.5%',
};

const PRINT_FONT_SIZES: Record<TextSize, string> = {
  normal: '10.5pt',
  large: '14pt',
  largest: '18pt',
};

const variablesOf = (palette: Palette): CSSObject =>
  Object.fromEntries(Object.entries({ ...palette }).map(([name, value]) => [`--${name}`, value]));

/** Sets a panel apart from the text under it, where a shadow is black on black. */
export const FLOATING = {
  border: `2px solid ${color.border}`,
  boxShadow: `0 0 0 6px ${color.page}, 0 16px 40px rgb(0 0 0 / 25%)`,
};

export const FOCUS_RING = { outline: `3px solid ${color.calm}`, outlineOffset: 2 };

/** A browser that forces its colours leaves drawings alone, which could then vanish on its page. */
const FORCED: Palette = {
  page: 'Canvas',
  surface: 'Canvas',
  raised: 'Canvas',
  text: 'CanvasText',
  muted: 'CanvasText',
  accent: 'CanvasText',
  calm: 'CanvasText',
  danger: 'CanvasText',
  success: 'CanvasText',
  border: 'CanvasText',
  line: 'GrayText',
};

/** For a drawing that is made of backgrounds, which such a browser would drop. */
export const DRAWING = {
  forcedColorAdjust: 'none',
  '@media (forced-colors: active)': { ...variablesOf(FORCED), colorScheme: 'light dark' },
} as const;

/** The header and the chat's bar scroll away with the page. */
const LOOSE_BARS = { '--bars': 'relative', '--header-top': 0, scrollPaddingBlock: 8 };

export function globalStyles(theme: ThemeName, textSize: TextSize): CSSObject {
  return {
    html: {
      ...variablesOf(PALETTES[theme]),
      colorScheme: colorSchemeOf(theme),
      scrollbarColor: `${color.border} ${color.page}`,
      background: color.page,
      fontSize: ROOT_FONT_SIZES[textSize],
      WebkitTextSizeAdjust: '100%',
      // Nothing that takes focus may hide under the chat's button, or under the header, which lets
      // go on a short screen.
      scrollPaddingBlock: '5.5rem 80px',
      [SHORT]: LOOSE_BARS,
      ...(textSize !== 'normal' && { [CRAMPED]: LOOSE_BARS }),
      '&:has(.MuiDialog-root)': { overflow: 'hidden' },
    },
    '*, *::before, *::after': { boxSizing: 'border-box' },
    body: {
      margin: 0,
      color: color.text,
      fontFamily: BODY_FONT,
      lineHeight: 1.55,
      overflowWrap: 'break-word',
      // One Russian word can then be wider than the screen, and must not stretch its row.
      ...(textSize !== 'normal' && { [CRAMPED]: { overflowWrap: 'anywhere', hyphens: 'auto' } }),
    },
    'h1, h2, h3, h4, p, ul, ol, dl, dd, figure': { margin: 0 },
    '[translate="no"]': { hyphens: 'manual' },
    'p, li': { textWrap: 'pretty' },
    a: { color: color.accent, textUnderlineOffset: '0.2em' },
    'a:hover': { textDecorationThickness: 2 },
    'svg.lucide': { width: '1.15em', height: '1.15em', flex: 'none' },
    fieldset: { border: 0, margin: 0, padding: 0, minWidth: 0 },
    ':focus-visible': FOCUS_RING,
    '[tabindex="-1"]:is(h1, h2, main, section):focus': { outline: 'none' },
    '::selection': { background: color.accent, color: color.page },
    '@page': { margin: '15mm 18mm' },
    [PRINT]: {
      // Black on white whatever the theme, as printers leave backgrounds out.
      html: { ...variablesOf(INK), colorScheme: 'light', fontSize: PRINT_FONT_SIZES[textSize] },
      // A letter is for a teacher or a doctor, and keeps to its one page.
      'html:has([data-letter])': { fontSize: PRINT_FONT_SIZES.normal },
      'header, footer, aside': { display: 'none !important' },
      'main .MuiContainer-root': { maxWidth: 'none', padding: 0 },
      'h2, h3': { breakAfter: 'avoid' },
    },
    // Fills and shadows are dropped there, so what they said is said with lines.
    '@media (forced-colors: active)': {
      svg: variablesOf(FORCED),
      '[role="tab"][aria-selected="true"]': { borderBottom: '4px solid' },
      // With `body`, to outweigh MUI's own rule, whose thumb is all but invisible.
      'body :is(.MuiSwitch-thumb, .MuiLinearProgress-bar)': { border: '10px solid CanvasText' },
    },
    '@media (prefers-reduced-motion: reduce)': {
      '*, *::before, *::after': { transition: 'none !important', animation: 'none !important' },
    },
  };
}
