import LinearProgress from '@mui/material/LinearProgress';
import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { UploadProgress } from '../../../lib/forms/FileField';
import { useText, type MessageId } from '../../../ui/useText';

/** How much of the file is sent, and then what the server is doing with it. */
export function ImportProgress({
  progress,
  work,
}: {
  progress: number | null;
  work: MessageId;
}): ReactNode {
  const t = useText();
  if (progress === null) return null;
  const isSent = progress >= 1;
  return (
    <Stack spacing={1} data-testid="import-progress">
      <p role="status">{t(isSent ? work : 'common.uploading')}</p>
      {isSent ? <LinearProgress aria-label={t(work)} /> : <UploadProgress progress={progress} />}
    </Stack>
  );
}
