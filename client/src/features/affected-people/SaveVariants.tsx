import Button from '@mui/material/Button';
import type { Confirmed } from '@shared/report';
import { requiredText } from '@shared/validation/fields';
import { useField } from 'formik';
import { Save } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { object } from 'yup';
import { useSaveVersion } from '../../lib/api/editing';
import { Loaded } from '../../lib/api/Loaded';
import { resultOf } from '../../lib/api/payload';
import { reload } from '../../lib/api/useLiveRefresh';
import { SelectField } from '../../lib/forms/fields';
import { FormDialog } from '../../lib/forms/FormDialog';
import { usePaths } from '../../lib/paths';
import { nameAndYearOf } from '../../lib/person-names';
import { variantsOf } from '../../lib/report/confirmed-variants';
import { useSession } from '../../lib/session/SessionProvider';
import { Prose } from '../../ui/layout';
import { TextLink } from '../../ui/links';
import { Notice } from '../../ui/Notice';
import { useToast } from '../../ui/Toasts';
import { useText } from '../../ui/useText';
import { VariantsAsRead } from '../../ui/VariantsAsRead';
import {
  useAffectedPeopleQuery,
  useAffectedPersonUpdateMutation,
} from './AffectedPeople.generated';
import { isRegistered, type Person } from './person';

const choiceSchema = object({ personId: requiredText() });

function Consequences({ family }: { family: Person[] }): ReactNode {
  const t = useText();
  const [{ value }] = useField<string>('personId');
  const person = family.find(({ id }) => id === value);
  return (
    <div role="status">
      {person && person.variants.length > 0 && (
        <Notice heading={t('saveVariants.replaces')} data-testid="replaces">
          <VariantsAsRead variants={person.variants} />
        </Notice>
      )}
      {person && isRegistered(person) && (
        <Prose sx={{ mt: 1 }}>{t('saveVariants.inRegister')}</Prose>
      )}
    </div>
  );
}

interface DialogProps {
  confirmed: Confirmed;
  family: Person[];
  onClose: () => void;
  onSaved: () => void;
}

function SaveDialog({ confirmed, family, onClose, onSaved }: DialogProps): ReactNode {
  const t = useText();
  const toast = useToast();
  const saveVersion = useSaveVersion();
  const [update] = useAffectedPersonUpdateMutation();
  const input = { variants: variantsOf(confirmed) };
  return (
    <FormDialog
      title={t('saveVariants.open')}
      onClose={onClose}
      schema={choiceSchema}
      initialValues={{ personId: '' }}
      submit={({ personId: id }) =>
        saveVersion(family.find((person) => person.id === id)!.version, (expectedVersion) =>
          resultOf(update({ variables: { id, input, expectedVersion } })),
        )
      }
      onSuccess={() => {
        toast.success(t('person.saved'));
        onSaved();
        onClose();
      }}
      failure="register.saveFailed"
      submitLabel={t('person.save')}
      busyLabel={t('common.saving')}
    >
      <Prose>{t('saveVariants.body')}</Prose>
      <SelectField
        name="personId"
        label="saveVariants.whose"
        required
        startsEmpty
        options={family.map((person) => ({ value: person.id, label: nameAndYearOf(t, person) }))}
      />
      <Consequences family={family} />
    </FormDialog>
  );
}

/** Lets a member keep what she confirmed in the look-up. */
export function SaveVariants({ confirmed }: { confirmed: Confirmed }): ReactNode {
  const t = useText();
  const paths = usePaths();
  const { viewer } = useSession();
  const [isOpen, setIsOpen] = useState(false);
  const skip = !viewer?.permissions.includes('OWN_ACCOUNT') || confirmed.present.length === 0;
  const query = useAffectedPeopleQuery({ skip });
  if (skip) return null;
  return (
    <Loaded query={query} failure="person.loadFailed" quiet>
      {({ affectedPeople: family }) =>
        family.length === 0 ? (
          <TextLink to={paths.family}>{t('saveVariants.addFirst')}</TextLink>
        ) : (
          <>
            <Button onClick={() => setIsOpen(true)} data-testid="save-variants">
              <Save />
              {t('saveVariants.open')}
            </Button>
            {isOpen && (
              <SaveDialog
                {...{ confirmed, family }}
                onClose={() => setIsOpen(false)}
                onSaved={() => reload(query)}
              />
            )}
          </>
        )
      }
    </Loaded>
  );
}
