import { Fragment, type ReactNode } from 'react';

/** An address that wraps at its dots and its @, rather than in the middle of a word. */
export function EmailText({ children }: { children: string }): ReactNode {
  return (
    <span translate="no">
      {children.split(/(?=[@.])/).map((part, at) => (
        <Fragment key={at}>
          <wbr />
          {part}
        </Fragment>
      ))}
    </span>
  );
}
