import type { ReactNode } from 'react';
import { color } from './theme/palettes';

/** A low sun on still water, in the logo's dots and dashes: the picture for "nothing here". */
export function Dusk({ width }: { width: number }): ReactNode {
  return (
    <svg
      viewBox="0 0 120 60"
      width={width}
      style={{ maxWidth: '100%' }}
      fill="none"
      strokeWidth="2.5"
      strokeLinecap="round"
      aria-hidden
    >
      <path d="M42 36a18 18 0 0 1 36 0M47 45h26M54 54h12" stroke={color.accent} />
      <path
        d="M60 7h0M45.500 11h0M74.500 11h0M35 21.500h0M85 21.500h0"
        stroke={color.accent}
        strokeWidth="4.5"
      />
      <path d="M4 36h112M20 45h17M83 45h17M34 54h10M76 54h10" stroke={color.calm} />
    </svg>
  );
}
