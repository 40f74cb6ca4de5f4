import { MUTATION_TYPES, PATHOGENICITIES } from '@shared/validation/gene-variant';
import type { ReactNode } from 'react';
import { FieldGroup, SelectField, SwitchField, TextField, VERBATIM } from '../../lib/forms/fields';
import { Columns } from '../../ui/layout';
import { useText } from '../../ui/useText';
import { FrequencyField } from './FrequencyField';
import { NameCheck } from './NameCheck';

const NAME = { ...VERBATIM, autoComplete: 'off', translate: 'no' } as const;
const COUNT = { inputMode: 'numeric', autoComplete: 'off' } as const;

export function VariantFields({ id }: { id: string | undefined }): ReactNode {
  const t = useText();
  const types = MUTATION_TYPES.map((value) => ({ value, label: t(`mutationType.${value}`) }));
  const classes = PATHOGENICITIES.map((value) => ({ value, label: t(`pathogenicity.${value}`) }));
  return (
    <>
      <FieldGroup title={t('variant.group.change')}>
        <Columns min={16}>
          <TextField
            name="cdnaChange"
            label="variant.cdnaChange"
            hint="variant.cdnaChange.hint"
            required
            input={NAME}
          />
          <TextField
            name="proteinChange"
            label="variant.proteinChange"
            hint="variant.proteinChange.hint"
            input={NAME}
          />
        </Columns>
        <NameCheck id={id} />
        <Columns min={16}>
          <SelectField name="mutationType" label="variant.mutationType" options={types} />
          <TextField name="transcriptReference" label="variant.transcriptReference" input={NAME} />
          <TextField name="genomicPosition" label="variant.genomicPosition" input={NAME} />
          <TextField name="rsId" label="variant.rsId" input={NAME} />
          <TextField name="wildTypeSequence" label="variant.wildTypeSequence" input={NAME} />
          <TextField name="mutantSequence" label="variant.mutantSequence" input={NAME} />
          <TextField name="exonNumber" label="variant.exonNumber" input={COUNT} />
          <TextField name="domainAffected" label="variant.domainAffected" />
        </Columns>
      </FieldGroup>
      <FieldGroup title={t('variant.group.source')}>
        <Columns min={16}>
          <TextField
            name="sourceType"
            label="variant.sourceType"
            hint="variant.sourceType.hint"
            required
          />
          <TextField
            name="sourceReference"
            label="variant.sourceReference"
            hint="variant.sourceReference.hint"
            input={NAME}
          />
        </Columns>
        <TextField
          name="nameAsPublished"
          label="variant.nameAsPublished"
          hint="variant.nameAsPublished.hint"
          input={NAME}
        />
        <TextField name="sourceDescription" label="variant.sourceDescription" rows={2} />
      </FieldGroup>
      <FieldGroup title={t('variant.group.meaning')}>
        <Columns min={16}>
          <SelectField name="pathogenicity" label="variant.pathogenicity" options={classes} />
          <TextField
            name="classifiedAsOf"
            label="variant.classifiedAsOf"
            hint="variant.classifiedAsOf.hint"
          />
          <TextField
            name="classSeenOn"
            label="variant.classSeenOn"
            hint="variant.classSeenOn.hint"
          />
          <FrequencyField />
          <TextField
            name="numberOfPatients"
            label="variant.numberOfPatients"
            hint="variant.numberOfPatients.hint"
            input={COUNT}
          />
        </Columns>
        <TextField
          name="clinicalSignificance"
          label="variant.clinicalSignificance"
          hint="variant.clinicalSignificance.hint"
          rows={1}
        />
      </FieldGroup>
      <TextField name="tags" label="field.tags" />
      <TextField name="notes" label="variant.notes" hint="variant.notes.hint" rows={2} />
      <SwitchField name="published" label="field.publish" />
    </>
  );
}
