export const THEME_NAMES = ['dark', 'dim', 'contrast', 'light'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

export interface Palette {
  /** The three backgrounds, from the page itself to what lies on a card. */
  page: string;
  surface: string;
  raised: string;
  /** These six are for text, and reach 7:1 on every background. */
  text: string;
  muted: string;
  accent: string;
  calm: string;
  danger: string;
  success: string;
  /** The edge of a control, at 3:1. */
  border: string;
  /** A rule that only decorates. */
  line: string;
}

/** Dusk, when people with cone dystrophy are most at ease: ink blue, lamp amber, sea green. */
export const PALETTES: Record<ThemeName, Palette> = {
  dark: {
    page: '#10171f',
    surface: '#17212c',
    raised: '#1f2c3a',
    text: '#ece6da',
    muted: '#bcc4cc',
    accent: '#f0bd6b',
    calm: '#8fd0c8',
    danger: '#ffb1a4',
    success: '#a5dab0',
    border: '#7b8a9a',
    line: '#2f3f50',
  },
  dim: {
    page: '#080706',
    surface: '#100e0c',
    raised: '#171411',
    text: '#b2a999',
    muted: '#aba293',
    accent: '#c29f66',
    calm: '#83aca5',
    danger: '#d8958a',
    success: '#8cae92',
    border: '#6e675c',
    line: '#302b25',
  },
  contrast: {
    page: '#000000',
    surface: '#000000',
    raised: '#141414',
    text: '#ffffff',
    muted: '#ffffff',
    accent: '#ffe14d',
    calm: '#7ff3ff',
    danger: '#ffb8ad',
    success: '#9dffb0',
    border: '#ffffff',
    line: '#bdbdbd',
  },
  light: {
    page: '#f4efe4',
    surface: '#fbf8f1',
    raised: '#ebe4d4',
    text: '#18212b',
    muted: '#3b4450',
    accent: '#6b3a00',
    calm: '#0b4d49',
    danger: '#871a10',
    success: '#164f25',
    border: '#6c727a',
    line: '#d6ccb8',
  },
};

/** For paper. */
export const INK: Palette = {
  ...{ page: '#fff', surface: '#fff', raised: '#fff', border: '#000', line: '#999' },
  ...{ text: '#000', muted: '#000', accent: '#000', calm: '#000', danger: '#000', success: '#000' },
};

/** The current theme's colours, as CSS variables. */
export const color = Object.fromEntries(
  Object.keys(PALETTES.dark).map((name) => [name, `var(--${name})`]),
) as Record<keyof Palette, string>;

export function colorSchemeOf(name: ThemeName): 'light' | 'dark' {
  return name === 'light' ? 'light' : 'dark';
}
