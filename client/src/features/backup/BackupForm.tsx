import Button from '@mui/material/Button';
import { backupSchema, MIN_PASSPHRASE_LENGTH } from '@shared/validation/backup';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useFormat } from '../../lib/format';
import { Form, SubmitButton } from '../../lib/forms/Form';
import { CurrentPasswordField, PasswordField } from '../../lib/forms/PasswordField';
import { Card, Prose } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { useText } from '../../ui/useText';
import { useBackupDownload } from './useBackupDownload';

/** Saves the file at once, and keeps a link for a browser that wants a click first. */
function ReadyFile({ file }: { file: File }): ReactNode {
  const t = useText();
  const format = useFormat();
  const notice = useRef<HTMLDivElement>(null);
  const link = useRef<HTMLAnchorElement>(null);

  useEffect(() => {
    const url = URL.createObjectURL(file);
    link.current?.setAttribute('href', url);
    link.current?.click();
    notice.current?.focus();
    return () => URL.revokeObjectURL(url);
  }, [file]);

  return (
    <Notice tone="success" heading={t('backup.ready')} tabIndex={-1} ref={notice}>
      <p style={{ overflowWrap: 'anywhere' }}>
        {t('backup.keep', { name: file.name, size: format.fileSize(file.size) })}
      </p>
      <div>
        <Button component="a" ref={link} download={file.name} data-testid="save-again">
          {t('backup.saveAgain')}
        </Button>
      </div>
    </Notice>
  );
}

export function BackupForm({ onMade }: { onMade: () => void }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { download, received } = useBackupDownload();
  const [file, setFile] = useState<File>();
  if (file) return <ReadyFile file={file} />;

  return (
    <Card>
      <Form
        schema={backupSchema}
        initialValues={{ passphrase: '', confirmPassphrase: '', password: '' }}
        submit={download}
        onSuccess={(result) => {
          setFile(result.file);
          onMade();
        }}
        failure="backup.failed"
      >
        <Prose>{t('backup.writeItDown', { length: MIN_PASSPHRASE_LENGTH })}</Prose>
        {/* Not `new-password`, or a password manager would offer to replace her login with it. */}
        <PasswordField name="passphrase" label="backup.passphrase" autoComplete="off" />
        <PasswordField name="confirmPassphrase" label="backup.passphraseAgain" autoComplete="off" />
        <CurrentPasswordField label="backup.password" />
        <SubmitButton label={t('backup.download')} busyLabel={t('backup.downloading')} />
        {received !== null && (
          <Prose>{t('backup.received', { size: format.fileSize(received) })}</Prose>
        )}
      </Form>
    </Card>
  );
}
