import type { CSSObject } from '@emotion/react';
import { color, type Palette } from './palettes';

export const variablesOf = (palette: Palette): CSSObject =>
  Object.fromEntries(Object.entries({ ...palette }).map(([name, value]) => [`--${name}`, value]));

/** Sets a panel apart from the text under it, where a shadow is black on black. */
export const FLOATING = {
  border: `2px solid ${color.border}`,
  boxShadow: `0 0 0 6px ${color.page}, 0 16px 40px rgb(0 0 0 / 25%)`,
};

export const FOCUS_RING = { outline: `3px solid ${color.calm}`, outlineOffset: 2 };

/** A browser that forces its colours leaves drawings alone, which could then vanish on its page. */
export const FORCED: Palette = {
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
