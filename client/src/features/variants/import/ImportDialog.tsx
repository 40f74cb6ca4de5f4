import { MEGABYTE } from '@shared/uploads';
import { IMPORT_LIMIT_MB, IMPORT_LIMIT_ROWS } from '@shared/validation/gene-variant';
import { IMPORT_PATH, type ImportReport } from '@shared/variant-import';
import { useState, type ReactNode } from 'react';
import type { Payload } from '../../../lib/api/payload';
import { useUpload } from '../../../lib/api/useUpload';
import { FileField } from '../../../lib/forms/FileField';
import { Form, SubmitButton } from '../../../lib/forms/Form';
import { Dialog } from '../../../ui/Dialog';
import { Prose, Row } from '../../../ui/layout';
import { useText } from '../../../ui/useText';
import { fileSchema, NO_FILE } from '../file-form';
import { ImportPreview, type Preview } from './ImportPreview';
import { ImportProgress } from './ImportProgress';

function ChooseFile({ onRead }: { onRead: (preview: Preview) => void }): ReactNode {
  const t = useText();
  const { upload, progress } = useUpload<ImportReport>(IMPORT_PATH);

  async function read({
    file,
  }: {
    file: File;
  }): Promise<(Payload & { preview?: Preview }) | undefined> {
    if (file.size > IMPORT_LIMIT_MB * MEGABYTE) {
      return { userErrors: [{ code: 'FILE_TOO_LARGE', field: 'file', limit: IMPORT_LIMIT_MB }] };
    }
    const sent = await upload(file);
    if (sent === 'cancelled') return undefined;
    return sent.userErrors ? sent : { userErrors: [], preview: { file, report: sent.answer } };
  }

  return (
    <Form
      schema={fileSchema}
      initialValues={NO_FILE}
      submit={read}
      onSuccess={({ preview }) => preview && onRead(preview)}
      failure="error.UPLOAD_FAILED"
    >
      <Prose>{t('import.lead')}</Prose>
      <FileField
        name="file"
        label="import.choose"
        hint="import.choose.hint"
        hintValues={{ megabytes: IMPORT_LIMIT_MB, rows: IMPORT_LIMIT_ROWS }}
        accept=".csv,.tsv,.tab,.txt,.xlsx,.json,.vcf,.gz"
        required
      />
      <ImportProgress progress={progress} work="import.checking" />
      <Row>
        <SubmitButton label={t('import.preview')} />
      </Row>
    </Form>
  );
}

export function ImportDialog({
  onClose,
  onImported,
}: {
  onClose: () => void;
  onImported: () => void;
}): ReactNode {
  const t = useText();
  const [preview, setPreview] = useState<Preview | null>(null);
  return (
    <Dialog wide title={t('import.title')} onClose={onClose}>
      {preview ? (
        <ImportPreview
          key={preview.report.fingerprint}
          preview={preview}
          onChange={setPreview}
          onImported={() => {
            onImported();
            onClose();
          }}
        />
      ) : (
        <ChooseFile onRead={setPreview} />
      )}
    </Dialog>
  );
}
