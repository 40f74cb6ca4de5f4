import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { SHORT_TEXT } from '@shared/validation/fields';
import { useField } from 'formik';
import { useEffect, useState, type ReactNode } from 'react';
import { TextField, VERBATIM } from '../../lib/forms/fields';
import type { FieldProps } from '../../lib/forms/form-context';
import { focusAround } from '../../ui/focus';
import { Row } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { useText } from '../../ui/useText';
import {
  usePersonVariantReadingQuery,
  type PersonVariantReadingQuery,
} from './AffectedPeople.generated';

const TYPING_PAUSE = 600;
const NAME_INPUT = { ...VERBATIM, autoComplete: 'off', translate: 'no' } as const;

interface ReadingProps {
  reading: PersonVariantReadingQuery['geneVariantLookup']['readings'][number];
  onChoose: (candidate: string) => void;
}

function Reading({ reading, onChoose }: ReadingProps): ReactNode {
  const t = useText();
  const { outcome, readAs, candidates, problems } = reading;
  if (outcome === 'AMBIGUOUS') {
    return (
      <Notice heading={t('lookup.outcome.AMBIGUOUS.title')} data-testid="reading">
        <p>{t('error.VARIANT_AMBIGUOUS')}</p>
        <Row>
          {candidates.map((candidate) => (
            <Button
              key={candidate}
              translate="no"
              onClick={({ currentTarget }) => {
                focusAround(currentTarget);
                onChoose(candidate);
              }}
              data-testid="candidate"
            >
              {candidate}
            </Button>
          ))}
        </Row>
      </Notice>
    );
  }
  return (
    <Notice tone={readAs && problems.length === 0 ? 'success' : 'info'} data-testid="reading">
      {readAs && (
        <p>
          {t('lookup.readAs')}{' '}
          <strong translate="no" style={{ display: 'inline-block' }}>
            {readAs}
          </strong>
        </p>
      )}
      {problems.length > 0 && <p>{problems.join(' ')}</p>}
      {!readAs && <p>{t('person.variants.keptAsTyped')}</p>}
    </Notice>
  );
}

/** Shows how the name is read once the typing pauses. The server reads it again when it is saved. */
export function VariantField(props: FieldProps): ReactNode {
  const [{ value }, , { setValue }] = useField<string>(props.name);
  const [text, setText] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setText(value), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [value]);

  const skip = text.trim() === '' || text.length > SHORT_TEXT;
  const { data } = usePersonVariantReadingQuery({
    variables: { text },
    skip,
    fetchPolicy: 'no-cache',
  });
  const readings = (!skip && text === value && data?.geneVariantLookup.readings) || [];
  const choose = (input: string, candidate: string): void =>
    void setValue(text.includes(input) ? text.replace(input, () => candidate) : candidate);

  return (
    <div tabIndex={-1}>
      <TextField {...props} input={NAME_INPUT} />
      <Stack
        role="status"
        spacing={1}
        sx={{ overflowWrap: 'anywhere', '&:not(:empty)': { mt: 1 } }}
      >
        {readings.map((reading, index) => (
          <Reading
            key={index}
            reading={reading}
            onChoose={(candidate) => choose(reading.input, candidate)}
          />
        ))}
      </Stack>
    </div>
  );
}
