import { geneVariantSchema, type GeneVariantValues } from '@shared/validation/gene-variant';
import type { ReactNode } from 'react';
import { useSaveVersion } from '../../lib/api/editing';
import { resultOf, type Payload } from '../../lib/api/payload';
import { formValuesOf } from '../../lib/forms/form-values';
import { FormDialog } from '../../lib/forms/FormDialog';
import { useConfirm } from '../../ui/Confirm';
import { useToast } from '../../ui/Toasts';
import { useText } from '../../ui/useText';
import type { EditableVariantFragment } from './VariantAdmin.generated';
import { VariantFields } from './VariantFields';
import {
  useGeneVariantCreateMutation,
  useGeneVariantUpdateMutation,
} from './VariantFormDialog.generated';

interface Props {
  /** Null for a new one. */
  variant: EditableVariantFragment | null;
  transcript: string | undefined;
  onClose: () => void;
  onSaved: () => void;
}

export function VariantFormDialog({ variant, transcript, onClose, onSaved }: Props): ReactNode {
  const t = useText();
  const toast = useToast();
  const confirm = useConfirm();
  const saveVersion = useSaveVersion();
  const [create] = useGeneVariantCreateMutation();
  const [update] = useGeneVariantUpdateMutation();

  /** The form starts at "pathogenic", so a class never goes public without being looked at. */
  async function confirmClass({
    published,
    pathogenicity,
    cdnaChange,
    mutationType,
  }: GeneVariantValues): Promise<boolean> {
    if (!published || (variant?.published && variant.pathogenicity === pathogenicity)) return true;
    return confirm({
      title: t('variants.confirmClass.title', {
        name: cdnaChange,
        class: t(`pathogenicity.${pathogenicity}`),
      }),
      body: t('variants.confirmClass.body', { type: t(`mutationType.${mutationType}`) }),
      action: t('variants.confirmClass.action'),
    });
  }

  async function save(input: GeneVariantValues): Promise<Payload | undefined> {
    if (!(await confirmClass(input))) return undefined;
    if (!variant) return resultOf(create({ variables: { input } }));
    return saveVersion(variant.version, (expectedVersion) =>
      resultOf(update({ variables: { id: variant.id, input, expectedVersion } })),
    );
  }

  return (
    <FormDialog
      wide
      title={t(variant ? 'variants.editTitle' : 'variants.addTitle')}
      onClose={onClose}
      schema={geneVariantSchema}
      initialValues={formValuesOf(
        geneVariantSchema,
        variant ?? { transcriptReference: transcript, numberOfPatients: null },
      )}
      submit={save}
      onSuccess={() => {
        toast.success(t(variant ? 'variants.updated' : 'variants.added'));
        onSaved();
        onClose();
      }}
      failure="variants.saveFailed"
      invalidTitle="variants.validationError"
      submitLabel={t(variant ? 'variants.update' : 'variants.add')}
      busyLabel={t('common.saving')}
    >
      <VariantFields id={variant?.id} />
    </FormDialog>
  );
}
