import type { ReactNode } from 'react';
import { AGE_BANDS, cardSchema, SPEAKERS, TALK_TOPICS } from '@shared/validation/introductions';
import { resultOf } from '../../lib/api/payload';
import { ChecklistField } from '../../lib/forms/ChecklistField';
import { CheckboxField, SelectField, TextField } from '../../lib/forms/fields';
import { formValuesOf } from '../../lib/forms/form-values';
import { FormDialog } from '../../lib/forms/FormDialog';
import { LANGUAGE_OPTIONS } from '../../lib/language-names';
import { useLanguage, usePaths } from '../../lib/paths';
import { useSession } from '../../lib/session/SessionProvider';
import { useCountryOptions } from '../../lib/useCountryOptions';
import { NewTabLink } from '../../ui/links';
import { useText } from '../../ui/useText';
import { useCardSaveMutation, type ShownOwnCardFragment } from './Introductions.generated';

interface Props {
  /** Null to opt in. */
  card: ShownOwnCardFragment | null;
  onClose: () => void;
  onSaved: () => void;
}

export function CardFormDialog({ card, onClose, onSaved }: Props): ReactNode {
  const t = useText();
  const paths = usePaths();
  const language = useLanguage();
  const countries = useCountryOptions();
  const profile = useSession().viewer?.profile;
  const [save] = useCardSaveMutation();
  const known = card
    ? { ...card, name: card.newName ?? card.name, agreedToIntroductions: true }
    : { country: profile?.country, wantsMail: true };

  return (
    <FormDialog
      wide
      title={t('card.own')}
      onClose={onClose}
      schema={cardSchema}
      initialValues={{
        ...formValuesOf(cardSchema, known),
        languages: card?.languages ?? [language],
        topics: card?.topics ?? [],
      }}
      // A tick that she was not shown is not sent, so an old tab cannot opt her in again.
      submit={(values) =>
        resultOf(
          save({
            variables: { input: { ...values, ...(card && { agreedToIntroductions: undefined }) } },
          }),
        )
      }
      onSuccess={() => {
        onSaved();
        onClose();
      }}
      failure="meeting.failed"
      submitLabel={t('card.save')}
      busyLabel={t('common.saving')}
    >
      <TextField
        name="name"
        label="card.name"
        hint="card.name.hint"
        required
        input={{ autoComplete: 'off' }}
      />
      <SelectField
        name="speaksAs"
        label="card.speaksAs"
        required
        startsEmpty
        options={SPEAKERS.map((value) => ({ value, label: t(`card.speaksAs.${value}`) }))}
      />
      <SelectField
        name="ageBand"
        label="card.ageBand"
        required
        startsEmpty
        options={AGE_BANDS.map((value) => ({ value, label: t(`card.ageBand.${value}`) }))}
      />
      <SelectField name="country" label="card.country" required startsEmpty options={countries} />
      <ChecklistField name="languages" label="card.languages" required options={LANGUAGE_OPTIONS} />
      <ChecklistField
        name="topics"
        label="card.topics"
        options={TALK_TOPICS.map((value) => ({ value, label: t(`card.topic.${value}`) }))}
      />
      <CheckboxField name="helpsNewcomers" label="card.helpsNewcomers" />
      <CheckboxField name="wantsMail" label="card.wantsMail" hint="card.wantsMail.hint" />
      {!card && (
        <div>
          <CheckboxField name="agreedToIntroductions" label="card.consent" required />
          <NewTabLink href={paths.privacy}>{t('privacy.title')}</NewTabLink>
        </div>
      )}
    </FormDialog>
  );
}
