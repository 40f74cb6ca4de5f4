import Button from '@mui/material/Button';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConfirm } from '../../../ui/Confirm';
import { Dialog } from '../../../ui/Dialog';
import { Prose, Row } from '../../../ui/layout';
import { SecretText } from '../../../ui/SecretText';
import { useText } from '../../../ui/useText';

export function RecoveryCodesDialog({
  codes,
  onSaved,
}: {
  codes: string[];
  onSaved: () => void;
}): ReactNode {
  const t = useText();
  const confirm = useConfirm();
  const text = codes.join('\n');
  const question = {
    title: t('recovery.title'),
    body: t('recovery.body'),
    action: t('recovery.saved'),
  };
  return (
    <Dialog
      title={t('recovery.title')}
      onClose={() => void confirm(question).then((sure) => sure && onSaved())}
    >
      <Prose>{t('recovery.body')}</Prose>
      <SecretText translate="no" data-testid="recovery-codes">
        {text}
      </SecretText>
      <Row>
        <Button href={`data:text/plain,${encodeURIComponent(text)}`} download="recovery-codes.txt">
          <Download />
          {t('library.download')}
        </Button>
        <Button variant="contained" onClick={onSaved} data-testid="done">
          {t('recovery.saved')}
        </Button>
      </Row>
    </Dialog>
  );
}
