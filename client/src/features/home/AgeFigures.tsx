import type { ReactNode } from 'react';
import { color } from '../../ui/theme/palettes';

interface Props {
  /** The ground is at 128, so a taller person has a smaller one. */
  head: number;
  trunk: string;
  limbs: string;
  /** What helps at that age. */
  aid: string;
}

/** One person growing up, in tinted glasses. */
function Figure({ head, trunk, limbs, aid }: Props): ReactNode {
  const top = head - 24;
  return (
    <svg
      viewBox={`0 ${top} 128 ${128 - top}`}
      width="160"
      fill="none"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden
    >
      <g stroke={color.calm}>
        <path d={`M32 ${head}h0${trunk}`} strokeWidth="25" />
        <path d={limbs} strokeWidth="9" />
      </g>
      <path d={`M26.500 ${head - 1}h1m9 0h1`} stroke={color.surface} strokeWidth="6.5" />
      <path
        d={`M21 ${head - 2}h22M28 ${head + 6}q4 3.500 8 0`}
        stroke={color.surface}
        strokeWidth="1.6"
      />
      <path d={aid} stroke={color.accent} strokeWidth="3.5" />
    </svg>
  );
}

/** A brimmed hat against the sun. */
export const Infant = (): ReactNode => (
  <Figure
    head={72}
    trunk="M32 99v4"
    limbs="M26 108v15M38 108v15M22 94l-9 10M42 94l9 10"
    aid="M12 63h40M21 62a11 10 0 0 1 22 0M23 60h18M24 57.500h16M28 55h8M85 72a9 9 0 1 0 18 0a9 9 0 1 0-18 0M94 52v4M94 88v4M74 72h4M110 72h4M80 58l3 3M105 83l3 3M80 86l3-3M105 61l3-3"
  />
);

/** Large print. */
export const Pupil = (): ReactNode => (
  <Figure
    head={46}
    trunk="M32 73v14"
    limbs="M25 92v31M39 92v31M21 68l-8 20M43 68l16 10"
    aid="M68 42h44v46H68zM79 79l11-27 11 27M83 71h14"
  />
);

/** A phone that reads aloud. */
export const Adult = (): ReactNode => (
  <Figure
    head={18}
    trunk="M32 45v28"
    limbs="M25 78v45M39 78v45M20 41l-8 33M44 41l10 19 13-7"
    aid="M74 30h16v28H74zM98 38q4 6 0 12M105 33q8 11 0 22M112 28q12 16 0 32"
  />
);
