import Button from '@mui/material/Button';
import OutlinedInput from '@mui/material/OutlinedInput';
import type { Language } from '@shared/languages';
import { Printer } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { LANGUAGE_OPTIONS } from '../../lib/language-names';
import { loadMessages } from '../../lib/messages';
import { useLanguage } from '../../lib/paths';
import { Translated } from '../../lib/Translated';
import { ariaOf, Labelled } from '../../ui/Labelled';
import { Card } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { Select } from '../../ui/Select';
import { SCREEN_ONLY } from '../../ui/theme/measures';
import { useToast } from '../../ui/Toasts';
import { useText } from '../../ui/useText';
import { useHandoutsQuery } from './Guide.reading.generated';
import { Sheet, type Patient } from './Sheet';

/** The name lives in this component's state alone: it is in no form, address, request or storage. */
export function Handout({ slug, patient }: { slug: string; patient?: Patient }): ReactNode {
  const t = useText();
  const id = useId();
  const toast = useToast();
  const pageLanguage = useLanguage();
  const [chosen, setChosen] = useState<Language>();
  const [typed, setName] = useState<string>();
  const name = typed ?? patient?.name ?? '';
  const language = chosen ?? pageLanguage;
  const query = useHandoutsQuery({ variables: { language } });
  const nameField = {
    id: `${id}name`,
    label: t(slug === 'employer' ? 'handout.ownName' : 'handout.name'),
    hint: t('handout.name.hint'),
  };

  function choose(next: Language): void {
    loadMessages(next).then(
      () => setChosen(next),
      () => toast.error(t('content.loadFailed')),
    );
  }

  return (
    <>
      <Card sx={{ gap: 3, ...SCREEN_ONLY }}>
        <noscript>
          <Notice>{t('handout.noScript')}</Notice>
        </noscript>
        <Labelled id={`${id}language`} label={t('handout.language')}>
          <Select
            id={`${id}language`}
            name="language"
            value={language}
            options={LANGUAGE_OPTIONS}
            onChange={(next) => choose(next as Language)}
          />
        </Labelled>
        <Labelled {...nameField}>
          <OutlinedInput
            id={nameField.id}
            name="child"
            value={name}
            onChange={(event) => setName(event.target.value)}
            // Some browsers send what they spell-check to a server.
            inputProps={{
              ...ariaOf(nameField),
              autoComplete: 'off',
              spellCheck: false,
              maxLength: 100,
            }}
          />
        </Labelled>
        <div>
          <Button variant="contained" onClick={() => window.print()} data-testid="print">
            <Printer />
            {t('handout.print')}
          </Button>
        </div>
      </Card>
      <Loaded query={query} failure="content.loadFailed">
        {({ handouts }) => {
          // While another language loads, the last one must not be printed in its place.
          const handout = query.data && handouts.find((one) => one.slug === slug);
          return (
            <Translated language={language}>
              {handout && <Sheet handout={handout} name={name} patient={patient} />}
            </Translated>
          );
        }}
      </Loaded>
    </>
  );
}
