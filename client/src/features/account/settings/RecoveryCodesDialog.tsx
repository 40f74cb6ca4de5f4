import type { ReactNode } from 'react';
import { ShownOnceDialog } from '../../../lib/forms/ShownOnceDialog';
import { useText } from '../../../ui/useText';

export function RecoveryCodesDialog({
  codes,
  onSaved,
}: {
  codes: string[];
  onSaved: () => void;
}): ReactNode {
  const t = useText();
  const text = codes.join('\n');
  return (
    <ShownOnceDialog
      title={t('recovery.title')}
      body={t('recovery.body')}
      secret={text}
      testId="recovery-codes"
      download={{ label: t('library.download'), name: 'recovery-codes.txt', text }}
      action={t('recovery.saved')}
      onSaved={onSaved}
    />
  );
}
