import type { ReactNode } from 'react';
import { useText } from './useText';

/** How the report reader spells a change that a report gives in words. */
const IN_WORDS = /^(?:(large|whole gene)|exons? (\d+(?:-\d+)?)) (deletion|duplication)$/;

/** A name as it is, which a browser's translator would garble, or words in the reader's language. */
export function VariantName({ children }: { children: string }): ReactNode {
  const t = useText();
  const [, size, exons, kind] = IN_WORDS.exec(children) ?? [];
  if (kind) {
    const extent = exons ? (exons.includes('-') ? 'exons' : 'exon') : size?.split(' ')[0];
    return t('variant.inWords', { kind, extent, exons: exons?.replace('-', '–') });
  }
  return (
    <span translate="no" style={{ overflowWrap: 'anywhere' }}>
      {children}
    </span>
  );
}
