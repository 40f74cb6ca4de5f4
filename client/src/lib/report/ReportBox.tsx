import { MAX_REPORT_LENGTH } from '@shared/validation/variant-lookup';
import { useFormikContext } from 'formik';
import { useRef, useState, type ReactNode } from 'react';
import { Notice } from '../../ui/Notice';
import { useText } from '../../ui/useText';
import { TextField, VERBATIM } from '../forms/fields';
import { FileField } from '../forms/FileField';

// With spelling checks off, no browser sends the text to its maker either.
const REPORT_INPUT = { ...VERBATIM, autoComplete: 'off', translate: 'no' } as const;
/** A scanned page may still have a stamp or a page number as text. */
const LEAST_TEXT = 20;

type Outcome = 'reading' | 'read' | 'partlyPicture' | 'picture' | 'locked' | 'tooLong' | 'failed';

async function open(file: File): Promise<{ outcome: Outcome; text?: string }> {
  if (file.type.startsWith('image/')) return { outcome: 'picture' };
  try {
    const { readPdf } = await import('./read-pdf');
    const pages = await readPdf(file, MAX_REPORT_LENGTH);
    const text = pages.join('\n\n');
    const pictures = pages.filter((page) => page.length < LEAST_TEXT).length;
    if (pictures === pages.length) return { outcome: 'picture' };
    if (text.length > MAX_REPORT_LENGTH) return { outcome: 'tooLong' };
    return { outcome: pictures > 0 ? 'partlyPicture' : 'read', text };
  } catch (error) {
    return { outcome: (error as Error).name === 'PasswordException' ? 'locked' : 'failed' };
  }
}

/** The form's `report`: typed, pasted, or read from the PDF in its `file`. Neither is ever sent. */
export function ReportBox({ required }: { required?: boolean }): ReactNode {
  const t = useText();
  const { setFieldValue, values } = useFormikContext<{ file: File | null }>();
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const latest = useRef<File>(null);

  async function read(file: File): Promise<void> {
    latest.current = file;
    setOutcome('reading');
    const { outcome, text } = await open(file);
    if (latest.current !== file) return;
    setOutcome(outcome);
    if (text) await setFieldValue('report', text);
  }

  return (
    <>
      <TextField
        name="report"
        label="report.box"
        hint="report.box.hint"
        required={required}
        rows={4}
        maxRows={12}
        input={REPORT_INPUT}
      />
      <div>
        <FileField
          name="file"
          label="report.file"
          accept="application/pdf,.pdf,image/*"
          onChosen={(file) => void read(file)}
        />
        <div role="status">
          {outcome && values.file && (
            <Notice
              tone={outcome === 'read' ? 'success' : 'info'}
              style={{ marginTop: 12 }}
              data-testid="file-outcome"
              data-outcome={outcome}
            >
              <p>{t(`report.file.${outcome}`)}</p>
              {outcome !== 'read' && outcome !== 'reading' && <p>{t('report.whatToType')}</p>}
            </Notice>
          )}
        </div>
      </div>
    </>
  );
}
