import Button from '@mui/material/Button';
import OutlinedInput from '@mui/material/OutlinedInput';
import { useFormikContext, type FormikValues } from 'formik';
import { useId, useState, type ReactNode } from 'react';
import { CONTENT } from '@shared/validation/content';
import { VERBATIM } from '../../../lib/forms/fields';
import { formValuesOf } from '../../../lib/forms/form-values';
import { Labelled } from '../../../ui/Labelled';
import { Card } from '../../../ui/layout';
import { Notice, type Tone } from '../../../ui/Notice';
import { useText } from '../../../ui/useText';
import { usePaperLookUpMutation, useTrialLookUpMutation } from './Entries.generated';

/** Fetches a paper's or a trial's facts by its number. What she has written herself stays. */
export function FillIn({ kind }: { kind: 'ARTICLE' | 'TRIAL' }): ReactNode {
  const t = useText();
  const id = useId();
  const { setValues } = useFormikContext<FormikValues>();
  const [text, setText] = useState('');
  const [outcome, setOutcome] = useState<{ tone: Tone; message: string }>();
  const lookUps = { ARTICLE: usePaperLookUpMutation(), TRIAL: useTrialLookUpMutation() };
  const [lookUp, { loading }] = lookUps[kind];

  async function fill(): Promise<void> {
    if (loading) return;
    setOutcome(undefined);
    const result = await lookUp({ variables: { text } }).then(
      ({ data }) => data?.result,
      () => undefined,
    );
    if (!result?.values)
      return setOutcome({
        tone: 'error',
        message: result?.userErrors[0]?.message ?? t('common.checkConnection'),
      });
    const { isFeatured, ...facts } = formValuesOf(CONTENT[kind].facts, result.values);
    await setValues((values) => ({ ...values, ...facts }));
    setOutcome({ tone: 'success', message: t('content.fillIn.done') });
  }

  return (
    <Card sx={{ alignItems: 'stretch' }}>
      <Labelled id={id} label={t(`content.fillIn.${kind}`)}>
        <OutlinedInput
          id={id}
          name="lookUp"
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            void fill();
          }}
          inputProps={VERBATIM}
        />
      </Labelled>
      <div>
        <Button aria-disabled={loading} onClick={() => void fill()} data-testid="fill-in">
          {t(loading ? 'common.loading' : 'content.fillIn')}
        </Button>
      </div>
      <div role="status">
        {outcome && (
          <Notice tone={outcome.tone} data-testid="filled">
            {outcome.message}
          </Notice>
        )}
      </div>
    </Card>
  );
}
