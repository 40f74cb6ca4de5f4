import { useApolloClient } from '@apollo/client/react';
import { geneVariantSchema, type GeneVariantValues } from '@shared/validation/gene-variant';
import type { ReactNode } from 'react';
import { useSaveVersion } from '../../lib/api/editing';
import { resultOf, type Payload } from '../../lib/api/payload';
import { formValuesOf, type FormValues } from '../../lib/forms/form-values';
import { FormDialog } from '../../lib/forms/FormDialog';
import { useConfirm } from '../../ui/Confirm';
import { useToast } from '../../ui/Toasts';
import { useText } from '../../ui/useText';
import { GeneVariantCheckDocument } from './Curation.generated';
import { useSecondRecord } from './useSecondRecord';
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
  const saveRecord = useSecondRecord();
  const client = useApolloClient();
  const initial = formValuesOf(
    geneVariantSchema,
    variant ?? { transcriptReference: transcript, numberOfPatients: null },
  );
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

  /** She may save before the name's check has come back and set the type on screen. */
  async function withTypeOfName(values: GeneVariantValues): Promise<GeneVariantValues> {
    const variables = { input: { cdnaChange: values.cdnaChange } };
    const { data } = await client.query({
      query: GeneVariantCheckDocument,
      variables,
      fetchPolicy: 'no-cache',
    });
    return { ...values, mutationType: data?.check.derived.mutationType ?? values.mutationType };
  }

  async function save(values: GeneVariantValues, typed: FormValues): Promise<Payload | undefined> {
    const input = typed.mutationType === typed.unchosenType ? await withTypeOfName(values) : values;
    if (!(await confirmClass(input))) return undefined;
    return saveRecord((isAnotherRecord) =>
      variant
        ? saveVersion(variant.version, (expectedVersion) =>
            resultOf(
              update({ variables: { id: variant.id, input, expectedVersion, isAnotherRecord } }),
            ),
          )
        : resultOf(create({ variables: { input, isAnotherRecord } })),
    );
  }

  return (
    <FormDialog
      wide
      title={t(variant ? 'variants.editTitle' : 'variants.addTitle')}
      onClose={onClose}
      schema={geneVariantSchema}
      // A new form starts with a type that nobody chose, and it follows the name until she does.
      initialValues={{ ...initial, unchosenType: variant ? '' : String(initial.mutationType) }}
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
