import Button from '@mui/material/Button';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useConfirm } from '../../ui/Confirm';
import { Dialog } from '../../ui/Dialog';
import { Prose, Row } from '../../ui/layout';
import { SecretText } from '../../ui/SecretText';
import { useLeaveGuard } from './useLeaveGuard';

interface Props {
  title: string;
  body: string;
  secret: string;
  testId: string;
  download: { label: string; name: string; text: string };
  /** What the button is called by which she says that she has saved it. */
  action: string;
  onSaved: () => void;
}

/** A secret that cannot be shown again. Any way out but its own button asks first. */
export function ShownOnceDialog(props: Props): ReactNode {
  const { title, body, secret, testId, download, action, onSaved } = props;
  const confirm = useConfirm();
  const ask = (): void => void confirm({ title, body, action }).then((sure) => sure && onSaved());
  useLeaveGuard(true, ask);

  return (
    <Dialog title={title} onClose={ask}>
      <Prose>{body}</Prose>
      <SecretText translate="no" data-testid={testId}>
        {secret}
      </SecretText>
      <Row>
        <Button
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(download.text)}`}
          download={download.name}
        >
          <Download />
          {download.label}
        </Button>
        <Button variant="contained" onClick={onSaved} data-testid="done">
          {action}
        </Button>
      </Row>
    </Dialog>
  );
}
