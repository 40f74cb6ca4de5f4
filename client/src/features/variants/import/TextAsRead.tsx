import type { TextSample } from '@shared/text-sample';
import type { ReactNode } from 'react';
import { SmallPrint } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { useText } from '../../../ui/useText';

/** A text file does not say its encoding, and only a person can see that the guess was wrong. */
export function TextAsRead({ sample }: { sample: TextSample }): ReactNode {
  const t = useText();
  return (
    <Notice heading={t('import.sample.title')} data-testid="text-as-read">
      <p>{t('import.sample.advice')}</p>
      {sample.map(({ line, text }) => (
        <div key={line}>
          <SmallPrint>{t('import.line', { line })}</SmallPrint>
          <p lang="" translate="no" style={{ overflowWrap: 'anywhere' }}>
            {text}
          </p>
        </div>
      ))}
    </Notice>
  );
}
