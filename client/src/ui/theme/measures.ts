export const BODY_FONT = "var(--body-face, 'Golos Text'), 'Like Golos', system-ui, sans-serif";
export const HEADING_FONT = "var(--heading-face, Literata), 'Like Literata', serif";

export const TEXT_SIZES = ['normal', 'large', 'largest'] as const;
export type TextSize = (typeof TEXT_SIZES)[number];

/** A heading's size, but never so large that a long word is wider than a phone, nor below the text's. */
export const fittingPhone = (size: string): string => `min(${size}, max(1.05rem, 7.5vw))`;

/** The size of a heading inside a page. */
export const SECTION_TITLE = fittingPhone('clamp(1.3rem, 1rem + 1.2vw, 1.6rem)');

/** The least width and height of anything that can be pressed. */
export const TARGET = 44;

/** Keeps a line under 80 characters. */
export const READING_WIDTH = '36rem';

/** A phone, or any screen under strong zoom. */
export const CRAMPED = '@media (max-width: 599px), (max-height: 499px)';
export const SHORT = '@media (max-height: 499px)';

/** One column wide: buttons fill their line, so that a stack of them has straight edges. */
export const PHONE = '@media (max-width: 479px)';

export const PRINT = '@media print';
export const SCREEN_ONLY = { [PRINT]: { display: 'none' } };

/** Unlike a media query, this follows the reader's text size. The page is the container. */
export const widerThan = (rem: number): string => `@container (min-width: ${rem}rem)`;

/** As many columns of at least this width as fit. */
export const columnsOf = (rem: number, fill: 'auto-fit' | 'auto-fill' = 'auto-fit'): string =>
  `repeat(${fill}, minmax(min(${rem}rem, 100%), 1fr))`;

export const visuallyHidden = {
  position: 'absolute',
  width: '1px',
  height: '1px',
  overflow: 'hidden',
  clipPath: 'inset(50%)',
  whiteSpace: 'nowrap',
} as const;
