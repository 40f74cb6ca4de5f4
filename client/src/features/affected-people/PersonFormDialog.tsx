import { confirm as confirmReport, readReport } from '@shared/report';
import {
  affectedPersonSchema,
  registeredPersonSchema,
  ticksOf,
  type AffectedPersonValues,
  type Relation,
} from '@shared/validation/affected-person';
import type { ReactNode } from 'react';
import { useSaveVersion } from '../../lib/api/editing';
import { resultOf, type Payload } from '../../lib/api/payload';
import type { AffectedPersonInput } from '../../lib/api/schema.generated';
import { CheckboxField, FieldGroup } from '../../lib/forms/fields';
import { formValuesOf } from '../../lib/forms/form-values';
import { FormDialog } from '../../lib/forms/FormDialog';
import { usePaths } from '../../lib/paths';
import { variantsOf } from '../../lib/report/confirmed-variants';
import { useReference } from '../../lib/report/useReference';
import { useSession } from '../../lib/session/SessionProvider';
import { useConfirm } from '../../ui/Confirm';
import { Prose } from '../../ui/layout';
import { NewTabLink } from '../../ui/links';
import { useToast } from '../../ui/Toasts';
import { useText } from '../../ui/useText';
import {
  useAffectedPersonCreateMutation,
  useAffectedPersonUpdateMutation,
} from './AffectedPeople.generated';
import { isRegistered, type Person } from './person';
import { DetailFields } from './person-fields';
import { NO_REPORT, repliesOf, VariantFields, type ReportValues } from './VariantFields';

function RegisterConsents(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <FieldGroup title={t('signup.consents')}>
      <div>
        <Prose>{t('register.notEnrolment.body')}</Prose>
        <NewTabLink href={paths.privacy}>{t('privacy.title')}</NewTabLink>
      </div>
      <CheckboxField name="agreedToRegister" label="register.agreedToRegister" required />
      <CheckboxField name="agreedToContact" label="register.agreedToContact" />
    </FieldGroup>
  );
}

interface Props {
  /** Null for a new one. */
  person: Person | null;
  /** Whether saving also puts them in the register. */
  joins: boolean;
  suggestedRelation?: Relation;
  onClose: () => void;
  onSaved: () => void;
}

export function PersonFormDialog(props: Props): ReactNode {
  const { person, joins, suggestedRelation, onClose, onSaved } = props;
  const t = useText();
  const toast = useToast();
  const confirm = useConfirm();
  const { viewer } = useSession();
  const saveVersion = useSaveVersion();
  const [create] = useAffectedPersonCreateMutation();
  const [update] = useAffectedPersonUpdateMutation();
  const reference = useReference(true);
  const known = {
    relation: suggestedRelation,
    ...(person && { ...person, ...ticksOf(person.consents) }),
    country: person?.country ?? (joins ? viewer?.profile?.country : null),
  };

  function send(input: AffectedPersonInput, isAnotherChild: boolean): Promise<Payload> {
    if (!person) return resultOf(create({ variables: { input, isAnotherChild } }));
    return saveVersion(person.version, (expectedVersion) =>
      resultOf(update({ variables: { id: person.id, input, isAnotherChild, expectedVersion } })),
    );
  }

  /** Null until she has confirmed what is in the box. With nothing there, the saved ones stay. */
  function variantsIn(typed: ReportValues): Pick<AffectedPersonInput, 'variants'> | null {
    if (!typed.report.trim()) return typed.forgetsVariants ? { variants: [] } : {};
    if (!reference.data) return null;
    const findings = readReport(typed.report, reference.data)?.findings ?? [];
    const confirmed = confirmReport(findings, repliesOf(typed), reference.data);
    return confirmed && { variants: variantsOf(confirmed) };
  }

  async function save(values: AffectedPersonValues, typed: ReportValues): Promise<Payload> {
    const variants = variantsIn(typed);
    if (!variants) return { userErrors: [{ code: 'REPORT_UNCONFIRMED', field: 'report' }] };
    // Ticks that she was not shown are not sent, so an old tab cannot give a consent again.
    const {
      agreedToRegister,
      agreedToContact,
      agreedToAcuity,
      firstVariant,
      secondVariant,
      ...details
    } = values;
    const input = { ...details, ...variants, ...(joins && { agreedToRegister, agreedToContact }) };
    const result = await send(input, false);
    const isAnotherChild =
      result.userErrors.some(({ code }) => code === 'CHILD_ALREADY_ADDED') &&
      (await confirm({
        title: t('person.another.question'),
        body: t('person.another.body', { year: String(values.birthYear) }),
        action: t('person.different'),
      }));
    return isAnotherChild ? send(input, true) : result;
  }

  return (
    <FormDialog
      title={t(!person ? 'person.add' : joins ? 'person.register.join' : 'person.editTitle')}
      onClose={onClose}
      schema={joins ? registeredPersonSchema : affectedPersonSchema}
      initialValues={{ ...formValuesOf(affectedPersonSchema, known), ...NO_REPORT }}
      submit={save}
      onSuccess={() => {
        toast.success(t(joins ? 'person.register.joined' : 'person.saved'));
        onSaved();
        onClose();
      }}
      failure="register.saveFailed"
      submitLabel={t('person.save')}
      busyLabel={t('common.saving')}
    >
      <DetailFields
        inProfile={person?.inProfile ?? false}
        inRegister={joins || (person !== null && isRegistered(person))}
      />
      <VariantFields saved={person?.variants ?? []} reference={reference} />
      {joins && <RegisterConsents />}
    </FormDialog>
  );
}
