import { sameChildSchema } from '@shared/validation/affected-person';
import { useFormikContext } from 'formik';
import type { ReactNode } from 'react';
import { resultOf } from '../../lib/api/payload';
import { SelectField } from '../../lib/forms/fields';
import { formValuesOf, type FormValues } from '../../lib/forms/form-values';
import { FormDialog } from '../../lib/forms/FormDialog';
import { nameAndYearOf } from '../../lib/person-names';
import { Prose } from '../../ui/layout';
import { useToast } from '../../ui/Toasts';
import { useText } from '../../ui/useText';
import { useAffectedPersonMergeMutation } from './AffectedPeople.generated';
import type { Person } from './person';
import { BirthYearField, NameField } from './person-fields';

/** Admins read the profile, so a name that they have not seen is never the suggestion. */
function suggestionFor(person: Person, duplicate?: Person): FormValues {
  const { name, birthYear } = duplicate?.inProfile ? duplicate : person;
  const known = { duplicateId: duplicate?.id, name: name ?? duplicate?.name, birthYear };
  return formValuesOf(sameChildSchema, known);
}

interface Props {
  person: Person;
  /** If she has already said which. */
  duplicate?: Person;
  candidates: Person[];
  onClose: () => void;
  onSaved: () => void;
}

function Fields({ person, candidates }: Pick<Props, 'person' | 'candidates'>): ReactNode {
  const t = useText();
  const { values, setValues } = useFormikContext<FormValues>();
  const find = (id: unknown) => candidates.find((candidate) => candidate.id === id);
  return (
    <>
      <SelectField
        name="duplicateId"
        label="sameChild.other"
        required
        startsEmpty
        options={candidates.map((other) => ({ value: other.id, label: nameAndYearOf(t, other) }))}
        onChosen={(id) => void setValues(suggestionFor(person, find(id)))}
      />
      <NameField inProfile={person.inProfile || Boolean(find(values.duplicateId)?.inProfile)} />
      <BirthYearField />
    </>
  );
}

export function SameChildDialog(props: Props): ReactNode {
  const { person, duplicate, candidates, onClose, onSaved } = props;
  const t = useText();
  const toast = useToast();
  const [merge] = useAffectedPersonMergeMutation();
  return (
    <FormDialog
      title={t('sameChild.title', { name: nameAndYearOf(t, person) })}
      onClose={onClose}
      schema={sameChildSchema}
      initialValues={suggestionFor(person, duplicate)}
      submit={(input) => resultOf(merge({ variables: { id: person.id, input } }))}
      onSuccess={() => {
        toast.success(t('sameChild.merged'));
        onSaved();
        onClose();
      }}
      failure="register.saveFailed"
      submitLabel={t('sameChild.merge')}
      busyLabel={t('common.saving')}
    >
      <Prose>{t('sameChild.body')}</Prose>
      <Fields person={person} candidates={candidates} />
    </FormDialog>
  );
}
