import Box from '@mui/material/Box';
import {
  PEOPLE_IMPORT_PATH,
  PEOPLE_LIMITS,
  type PeopleReport,
  type PersonRow,
} from '@shared/people-import';
import { MEGABYTE } from '@shared/uploads';
import { problem } from '@shared/validation/problems';
import { useFormikContext } from 'formik';
import { useState, type ReactNode } from 'react';
import { mixed, object } from 'yup';
import type { Payload } from '../../lib/api/payload';
import { useUpload } from '../../lib/api/useUpload';
import { FileField, UploadProgress } from '../../lib/forms/FileField';
import { FormDialog } from '../../lib/forms/FormDialog';
import { useConfirm } from '../../ui/Confirm';
import { SmallPrint } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { color } from '../../ui/theme/palettes';
import { useToast } from '../../ui/Toasts';
import { useText } from '../../ui/useText';

const { megabytes } = PEOPLE_LIMITS;
const schema = object({
  file: mixed<File>()
    .required(problem('REQUIRED'))
    .test(
      'size',
      problem('FILE_TOO_LARGE', megabytes),
      (file) => !file || file.size <= megabytes * MEGABYTE,
    ),
});

interface Previewed {
  file: File;
  report: PeopleReport;
}

const rowsWith = ({ rows }: PeopleReport, action: PersonRow['action']): PersonRow[] =>
  rows.filter((row) => row.action === action);

/** What needs her attention comes first. */
function Fates({ file, report }: Previewed): ReactNode {
  const t = useText();
  if (useFormikContext<{ file: File }>().values.file !== file) return null;
  return (
    <div data-testid="import-preview">
      {!report.hasMailServer && <Notice tone="error">{t('people.noMailServer')}</Notice>}
      {(['reject', 'invite', 'unchanged'] as const).map((action) => {
        const rows = rowsWith(report, action);
        return (
          rows.length > 0 && (
            <details
              key={action}
              open={action === 'reject' || rows.length <= 10}
              data-testid={`fate-${action}`}
            >
              <Box component="summary" sx={{ py: 1.5, fontWeight: 600, cursor: 'pointer' }}>
                {t(`people.action.${action}`, { count: rows.length })}
              </Box>
              <Box
                component="ul"
                sx={{
                  p: 0,
                  listStyle: 'none',
                  overflowWrap: 'anywhere',
                  '& li': { py: 1, borderTop: `1px solid ${color.line}` },
                }}
              >
                {rows.map(({ line, name, email, message }) => (
                  <li key={line}>
                    {[t('people.line', { line }), name, email].filter(Boolean).join(' · ')}
                    <SmallPrint>{message}</SmallPrint>
                  </li>
                ))}
              </Box>
            </details>
          )
        );
      })}
      {(['ignoredColumns', 'skippedSheets'] as const).map(
        (unread) =>
          report[unread].length > 0 && (
            <SmallPrint key={unread} sx={{ mt: 1 }}>
              {t(`people.${unread}`, { names: report[unread].join(', ') })}
            </SmallPrint>
          ),
      )}
      {rowsWith(report, 'invite').length === 0 && (
        <Notice style={{ marginTop: 16 }}>{t('people.nobodyNew')}</Notice>
      )}
    </div>
  );
}

/** The first press shows each row's fate, and only a second, for the same file, sends. */
export function PeopleImportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const t = useText();
  const toast = useToast();
  const confirm = useConfirm();
  const preview = useUpload<PeopleReport>(PEOPLE_IMPORT_PATH);
  const apply = useUpload<PeopleReport>(`${PEOPLE_IMPORT_PATH}?apply=true`);
  const [previewed, setPreviewed] = useState<Previewed>();
  const count = previewed ? rowsWith(previewed.report, 'invite').length : 0;

  async function submit(
    _input: unknown,
    { file }: { file: File | null },
  ): Promise<(Payload & Partial<Previewed>) | undefined> {
    const isConfirmed = count > 0 && previewed?.file === file;
    // The button is where the last one was, so a second tap alone must not mail anyone.
    const action = t('people.send', { count });
    if (isConfirmed && !(await confirm({ title: t('people.send.confirm'), action })))
      return undefined;
    const sent = await (isConfirmed ? apply : preview).upload(file!);
    if (sent === 'cancelled') return undefined;
    return sent.userErrors ? sent : { userErrors: [], file: file!, report: sent.answer };
  }

  function onSuccess({ file, report }: Partial<Previewed>): void {
    if (!report!.applied) return setPreviewed({ file: file!, report: report! });
    toast.success(t('people.sent', { count: rowsWith(report!, 'invite').length }));
    onClose();
  }

  return (
    <FormDialog
      wide
      title={t('people.upload')}
      onClose={onClose}
      schema={schema}
      initialValues={{ file: null as File | null }}
      submit={submit}
      onSuccess={onSuccess}
      failure="people.failed"
      submitLabel={count > 0 ? t('people.send', { count }) : t('people.preview')}
      canInterrupt={preview.progress !== null}
    >
      <FileField
        name="file"
        label="people.file"
        hint="people.file.hint"
        hintValues={PEOPLE_LIMITS}
        accept=".csv,.tsv,.txt,.xlsx"
        required
        onChosen={() => setPreviewed(undefined)}
      />
      <UploadProgress progress={preview.progress ?? apply.progress} />
      {previewed && <Fates {...previewed} />}
    </FormDialog>
  );
}
