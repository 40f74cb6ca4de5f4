import type { CSSObject } from '@emotion/react';
import { BODY_FONT, TARGET } from '../ui/theme/measures';
import { PALETTES, type ThemeName } from '../ui/theme/palettes';

/** GraphiQL takes a colour as the bare arguments of `hsl()`. */
function hslOf(hex: string): string {
  const channel = (at: number): number => parseInt(hex.slice(at, at + 2), 16) / 255;
  const [red, green, blue] = [channel(1), channel(3), channel(5)];
  const most = Math.max(red, green, blue);
  const range = most - Math.min(red, green, blue);
  const lightness = most - range / 2;
  if (range === 0) return `0, 0%, ${lightness * 100}%`;

  const saturation = range / (1 - Math.abs(2 * lightness - 1));
  const sixths =
    most === red
      ? (green - blue) / range
      : most === green
        ? (blue - red) / range + 2
        : (red - green) / range + 4;
  return `${sixths * 60}, ${saturation * 100}%, ${lightness * 100}%`;
}

/** The site's colours and measures, under GraphiQL's names for them. */
export function graphiqlVariables(theme: ThemeName): CSSObject {
  const { page, text, accent, calm, danger, success } = PALETTES[theme];
  return {
    '#explorer :is(.graphiql-container, .graphiql-dialog, .graphiql-tooltip, [data-radix-popper-content-wrapper])':
      {
        '--color-base': hslOf(page),
        '--color-neutral': hslOf(text),
        '--color-primary': hslOf(accent),
        '--color-warning': hslOf(accent),
        '--color-secondary': hslOf(text),
        '--color-tertiary': hslOf(calm),
        '--color-info': hslOf(calm),
        '--color-success': hslOf(success),
        '--color-error': hslOf(danger),
        // Faded text, or text on a stronger tint, would fall below 7:1.
        '--alpha-secondary': '1',
        '--alpha-tertiary': '1',
        '--alpha-background-light': '0.05',
        '--alpha-background-medium': '0.05',
        '--alpha-background-heavy': '0.05',
        '--popover-border': '2px solid var(--border)',
        '--popover-box-shadow': 'none',
        '--font-family': BODY_FONT,
        '--font-weight-medium': '600',
        '--font-size-hint': '1rem',
        '--font-size-inline-code': '1rem',
        '--font-size-body': '1rem',
        '--font-size-h4': '1.05rem',
        '--font-size-h3': '1.2rem',
        '--font-size-h2': '1.2rem',
        '--target': `${TARGET / 18}rem`, // It grows with the text, which starts at 18 px.
        '--toolbar-width': 'var(--target)',
      },
  };
}
