import type { ReactNode } from 'react';
import { useText, type Translate } from './useText';

/** How the report reader spells a change that a report gives in words. */
const IN_WORDS = /^(?:(large|whole gene)|exons? (\d+(?:-\d+)?)) (deletion|duplication)$/;

/** Null for a name proper. */
export function variantInWords(t: Translate, name: string): string | null {
  const [, size, exons, kind] = IN_WORDS.exec(name) ?? [];
  if (!kind) return null;
  const extent = exons ? (exons.includes('-') ? 'exons' : 'exon') : size?.split(' ')[0];
  return t('variant.inWords', { kind, extent, exons: exons?.replace('-', '–') });
}

/** A name as it is, which a browser's translator would garble, or words in the reader's language. */
export function VariantName({ children }: { children: string }): ReactNode {
  return (
    variantInWords(useText(), children) ?? (
      <span translate="no" style={{ overflowWrap: 'anywhere' }}>
        {children}
      </span>
    )
  );
}
