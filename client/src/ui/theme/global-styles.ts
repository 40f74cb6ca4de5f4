import type { CSSObject } from '@emotion/react';
import { FOCUS_RING, FORCED, variablesOf } from './looks';
import { BODY_FONT, CRAMPED, PRINT, SHORT, TEXT_SIZES, type TextSize } from './measures';
import { color, colorSchemeOf, INK, PALETTES, THEME_NAMES } from './palettes';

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

/** The header and the chat's bar scroll away with the page. */
const LOOSE_BARS = { '--bars': 'relative', '--header-top': 0, scrollPaddingBlock: 8 };

// With `:where`, so that these weigh no more than the rules for print.
const THEMES = THEME_NAMES.map((theme): [string, CSSObject] => [
  `html:where([data-theme="${theme}"])`,
  { ...variablesOf(PALETTES[theme]), colorScheme: colorSchemeOf(theme) },
]);
const SIZES = TEXT_SIZES.map((size): [string, CSSObject] => [
  `html:where([data-text-size="${size}"])`,
  { fontSize: ROOT_FONT_SIZES[size], [PRINT]: { fontSize: PRINT_FONT_SIZES[size] } },
]);
const ENLARGED = ':where(:not([data-text-size="normal"]))';

/** For every theme and size at once. The server writes them into the page, and no script repeats them. */
export const GLOBAL_STYLES: CSSObject = {
  ...Object.fromEntries([...THEMES, ...SIZES]),
  html: {
    scrollbarColor: `${color.border} ${color.page}`,
    background: color.page,
    WebkitTextSizeAdjust: '100%',
    // Nothing that takes focus may hide under the chat's button, or under the header, which lets
    // go on a short screen.
    scrollPaddingBlock: '5.5rem 80px',
    [SHORT]: LOOSE_BARS,
    '&:has(.MuiDialog-root)': { overflow: 'hidden' },
  },
  '*, *::before, *::after': { boxSizing: 'border-box' },
  body: {
    margin: 0,
    color: color.text,
    fontFamily: BODY_FONT,
    lineHeight: 1.55,
    overflowWrap: 'break-word',
  },
  [CRAMPED]: {
    [`html${ENLARGED}`]: LOOSE_BARS,
    // One Russian word can then be wider than the screen, and must not stretch its row.
    [`html${ENLARGED} body`]: { overflowWrap: 'anywhere', hyphens: 'auto' },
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
    html: { ...variablesOf(INK), colorScheme: 'light' },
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
