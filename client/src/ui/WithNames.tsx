import type { ReactNode } from 'react';

const VARIANT_NAME = /(\b[cgp]\.(?:[-*]?\d|\(?[A-Z][a-z]{2}\d)[\w*>+()?=-]*)/;

/** Keeps a browser's translator away from the variant names in a text: it turns `del` into a word. */
export function WithNames({ children }: { children: ReactNode }): ReactNode {
  if (typeof children !== 'string') return children;
  return children.split(VARIANT_NAME).map((part, at) =>
    at % 2 === 0 ? (
      part
    ) : (
      <span key={at} translate="no">
        {part}
      </span>
    ),
  );
}
