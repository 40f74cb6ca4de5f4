import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import {
  countActions,
  IMPORT_ACTIONS,
  IMPORT_PATH,
  type ImportReport,
} from '@shared/variant-import';
import type { ReactNode } from 'react';
import { describeProblem } from '../../../lib/api/payload';
import { useUpload } from '../../../lib/api/useUpload';
import { useFormat } from '../../../lib/format';
import { Counters } from '../../../ui/Facts';
import { focusOnMount } from '../../../ui/focus';
import { Row } from '../../../ui/layout';
import { Notice } from '../../../ui/Notice';
import { useToast } from '../../../ui/Toasts';
import { useText } from '../../../ui/useText';
import { ImportProgress } from './ImportProgress';
import { ImportRows } from './ImportRows';
import { TextAsRead } from './TextAsRead';

export interface Preview {
  file: File;
  report: ImportReport;
  /** It replaces one that no longer held when it was applied. */
  isRenewed?: boolean;
}

interface Props {
  preview: Preview;
  onChange: (preview: Preview | null) => void;
  onImported: () => void;
}

export function ImportPreview({
  preview: { file, report, isRenewed },
  onChange,
  onImported,
}: Props): ReactNode {
  const t = useText();
  const toast = useToast();
  const format = useFormat();
  const { upload, progress } = useUpload<ImportReport>(
    `${IMPORT_PATH}?apply=${report.fingerprint}`,
  );
  const counts = countActions(report.rows);
  const count = counts.create + counts.update;
  const isBusy = progress !== null;

  async function apply(): Promise<void> {
    if (isBusy) return;
    const sent = await upload(file);
    if (sent === 'cancelled') return;
    if (sent.userErrors) {
      const [problem] = sent.userErrors;
      const { doubt } = sent;
      if (doubt) toast.error(t(`doubt.${doubt}`), t(`doubt.${doubt}.title`));
      else toast.error(t('import.failed'), problem && describeProblem(t, problem));
    } else if (sent.answer.applied) {
      toast.success(t('import.done', counts));
      onImported();
    } else onChange({ file, report: sent.answer, isRenewed: true });
  }

  return (
    <Stack spacing={3} data-testid="import-preview">
      <Notice
        ref={focusOnMount}
        tabIndex={-1}
        tone={isRenewed ? 'error' : 'info'}
        heading={isRenewed ? t('import.outdated') : undefined}
        style={{ overflowWrap: 'anywhere' }}
      >
        <p>{t('import.readAs', { file: file.name, format: report.format })}</p>
        {report.ignoredColumns.length > 0 && (
          <p>{t('import.ignored', { columns: report.ignoredColumns.join(', ') })}</p>
        )}
        {report.skippedSheets.length > 0 && (
          <p>{t('import.skippedSheets', { sheets: report.skippedSheets.join(', ') })}</p>
        )}
        {count === 0 && <strong>{t('import.nothing')}</strong>}
      </Notice>
      {report.sample.length > 0 && <TextAsRead sample={report.sample} />}
      <Counters
        facts={IMPORT_ACTIONS.map((action) => ({
          label: t(`import.action.${action}`),
          value: format.number(counts[action]),
          testId: `count-${action}`,
        }))}
      />
      {report.publicClassChanges > 0 && (
        <Notice
          tone="error"
          heading={t('import.publicClasses', { count: report.publicClassChanges })}
        />
      )}
      <Row>
        {count > 0 && (
          <Button
            variant="contained"
            aria-disabled={isBusy}
            onClick={() => void apply()}
            data-testid="apply"
          >
            {t('import.apply', { count })}
          </Button>
        )}
        <Button disabled={isBusy} onClick={() => onChange(null)}>
          {t('import.another')}
        </Button>
      </Row>
      <ImportProgress progress={progress} work="import.saving" />
      <ImportRows rows={report.rows} />
    </Stack>
  );
}
