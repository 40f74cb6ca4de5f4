import { REFERENCE_LIMIT_CHARACTERS } from '@shared/validation/gene-variant';
import type { ReactNode } from 'react';
import { resultOf, type Payload } from '../../lib/api/payload';
import { FileField } from '../../lib/forms/FileField';
import { FormDialog } from '../../lib/forms/FormDialog';
import { useConfirm } from '../../ui/Confirm';
import { useToast } from '../../ui/Toasts';
import { useText } from '../../ui/useText';
import { useGeneReferenceLoadMutation } from './Curation.generated';
import { fileSchema, NO_FILE } from './file-form';

const MISFITS_NAMED = 20;

/** Unlike `file.text()`, this reads UTF-16 too. All that counts in a GenBank record is ASCII. */
const textOf = (file: File): Promise<string> =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(reader.error!);
    reader.readAsText(file);
  });

interface Props {
  transcript: string;
  onClose: () => void;
  onLoaded: () => void;
}

export function ReferenceDialog({ transcript, onClose, onLoaded }: Props): ReactNode {
  const t = useText();
  const toast = useToast();
  const confirm = useConfirm();
  const [load] = useGeneReferenceLoadMutation();

  async function save({ file }: { file: File }): Promise<Payload | undefined> {
    const refuse = (message: string): Payload => ({
      userErrors: [{ code: 'FILE_UNUSABLE', field: 'file', message }],
    });
    if (file.size > REFERENCE_LIMIT_CHARACTERS) return refuse(t('curation.reference.tooLarge'));
    const genBank = await textOf(file);
    const trial = await resultOf(load({ variables: { genBank, dryRun: true } }));
    if (!trial.effect) return trial;

    const { warnings, renamedCount, misfits } = trial.effect;
    const names = misfits.slice(0, MISFITS_NAMED).join(', ');
    const effects = [
      ...warnings,
      t('curation.reference.renamed', { count: renamedCount }),
      names && t('curation.reference.misfits', { count: misfits.length, names }),
    ];
    const sure = await confirm({
      title: t('curation.reference.confirm', { transcript: trial.effect.transcript }),
      body: effects.join(' '),
      action: t('common.continue'),
    });
    return sure ? resultOf(load({ variables: { genBank, dryRun: false } })) : undefined;
  }

  return (
    <FormDialog
      title={t('curation.reference.load')}
      onClose={onClose}
      schema={fileSchema}
      initialValues={NO_FILE}
      submit={save}
      onSuccess={() => {
        toast.success(t('curation.reference.changed'));
        onLoaded();
        onClose();
      }}
      failure="curation.reference.changeFailed"
      submitLabel={t('common.continue')}
    >
      <FileField
        name="file"
        label="curation.reference.file"
        hint="curation.reference.file.hint"
        hintValues={{ transcript }}
        accept=".gb,.gbk,.genbank,.seq,.txt"
        required
      />
    </FormDialog>
  );
}
