import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { variantLookupSchema } from '@shared/validation/variant-lookup';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { TextField, VERBATIM } from '../../lib/forms/fields';
import { Form, SubmitButton } from '../../lib/forms/Form';
import { focusOnMount } from '../../ui/focus';
import { Card, Columns, Prose } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { PageSection } from '../../ui/Page';
import { SECTION_TITLE } from '../../ui/theme/measures';
import { useText } from '../../ui/useText';
import { useVariantLookupQuery } from './Lookup.generated';
import { Reading } from './Reading';
import { useKeptForBack } from './useKeptForBack';

interface Names {
  text: string;
  secondText: string;
}

const NAME_INPUT = { ...VERBATIM, autoComplete: 'off', translate: 'no' } as const;

interface ResultsProps {
  names: Names;
  /** False after Back, when the reader should land where she was. */
  takesFocus: boolean;
  onChoose: (input: string, candidate: string) => void;
}

function Results({ names, takesFocus, onChoose }: ResultsProps): ReactNode {
  const t = useText();
  const query = useVariantLookupQuery({ variables: names });
  return (
    <Loaded query={query} failure="lookup.failed">
      {({ geneVariantLookup: { readings, combination } }) => (
        <Stack spacing={2.5} data-testid="lookup-results">
          <Typography
            variant="h2"
            sx={{ fontSize: SECTION_TITLE, mt: 2 }}
            tabIndex={-1}
            ref={takesFocus ? focusAtTop : undefined}
          >
            {t('lookup.results')}
          </Typography>
          <Columns min={22} sx={{ alignItems: 'start' }}>
            {readings.map((reading, index) => (
              <Reading
                key={index}
                reading={reading}
                onChoose={(candidate) => onChoose(reading.input, candidate)}
              />
            ))}
          </Columns>
          {combination && (
            <Card data-testid="combination" data-combination={combination}>
              <Typography variant="h3">{t(`lookup.combination.${combination}.title`)}</Typography>
              <Prose>{t(`lookup.combination.${combination}.body`)}</Prose>
              <Prose>{t('lookup.onlyHarmfulCount')}</Prose>
            </Card>
          )}
          <Notice heading={t('lookup.noDiagnosis.title')}>
            <p>{t('lookup.noDiagnosis')}</p>
          </Notice>
        </Stack>
      )}
    </Loaded>
  );
}

function focusAtTop(heading: HTMLElement | null): void {
  focusOnMount(heading);
  heading?.scrollIntoView();
}

/** If the name had to be repaired it is not in the text as such, and the choice replaces it all. */
function withChoice(names: Names, input: string, candidate: string): Names {
  const fields = ['text', 'secondText'] as const;
  const exact = fields.find((field) => names[field].includes(input));
  if (exact) return { ...names, [exact]: names[exact].replace(input, () => candidate) };
  const [digits = ''] = /\d+/.exec(input) ?? [];
  return { ...names, [fields.find((field) => names[field].includes(digits)) ?? 'text']: candidate };
}

export function Lookup(): ReactNode {
  const t = useText();
  const [names, setNames] = useKeptForBack<Names>('lookup', { text: '', secondText: '' });
  const [searches, setSearches] = useState(0);
  function search(next: Names): void {
    setNames(next);
    setSearches(searches + 1);
  }

  return (
    <PageSection title={t('lookup.title')} lead={t('lookup.lead')}>
      <Card key={`form ${searches}`}>
        <Form
          schema={variantLookupSchema}
          initialValues={names}
          submit={(_input, typed) => Promise.resolve({ userErrors: [], typed })}
          onSuccess={({ typed }) => search(typed)}
          failure="lookup.failed"
          draftKey={`lookup ${JSON.stringify(names)}`}
          testId="lookup"
        >
          <Columns min={20}>
            <TextField
              name="text"
              label="lookup.first"
              hint="lookup.first.hint"
              required
              input={NAME_INPUT}
            />
            <TextField
              name="secondText"
              label="lookup.second"
              hint="lookup.second.hint"
              input={NAME_INPUT}
            />
          </Columns>
          <div>
            <SubmitButton label={t('lookup.submit')} />
          </div>
        </Form>
      </Card>
      {/* A key for each search, so that one name's result never stands in for another's. */}
      {names.text && (
        <Results
          key={searches}
          names={names}
          takesFocus={searches > 0}
          onChoose={(input, candidate) => search(withChoice(names, input, candidate))}
        />
      )}
    </PageSection>
  );
}
