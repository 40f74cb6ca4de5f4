import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { GeneReference } from '@shared/genetics';
import { confirm, NO_REPLIES, readReport, type Confirmed, type Replies } from '@shared/report';
import { variantLookupSchema } from '@shared/validation/variant-lookup';
import { useFormikContext } from 'formik';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { Loaded } from '../../lib/api/Loaded';
import { Form, SubmitButton } from '../../lib/forms/Form';
import { Confirmation } from '../../lib/report/Confirmation';
import { ReportBox } from '../../lib/report/ReportBox';
import { useReference } from '../../lib/report/useReference';
import { Card } from '../../ui/layout';
import { PageSection } from '../../ui/Page';
import { useText } from '../../ui/useText';
import { Explanation, focusAtTop } from './Explanation';
import { useKeptForBack } from './useKeptForBack';

interface Progress {
  report: string;
  replies: Replies;
  isExplained: boolean;
}

interface Props {
  /** What a member can do with a result. */
  actions: (confirmed: Confirmed) => ReactNode;
}

interface StepsProps extends Props {
  progress: Progress;
  reference: GeneReference;
  /** False after Back, when the reader should land where she was. */
  takesFocus: boolean;
  onChange: (progress: Progress) => void;
}

function Steps({ progress, reference, takesFocus, onChange, actions }: StepsProps): ReactNode {
  const t = useText();
  const { report, replies, isExplained } = progress;
  const [hasAsked, setHasAsked] = useState(false);
  const card = useRef<HTMLDivElement>(null);
  const findings = useMemo(
    () => readReport(report, reference)?.findings ?? null,
    [report, reference],
  );
  const confirmed = findings && confirm(findings, replies, reference);

  function explain(): void {
    flushSync(() => setHasAsked(true));
    if (confirmed) return onChange({ ...progress, isExplained: true });
    const gap = card.current?.querySelector(':not([data-testid="spelling"])[data-unanswered]');
    gap?.querySelector('input')?.focus({ preventScroll: true });
    gap?.scrollIntoView();
  }

  return (
    <>
      <Card ref={card}>
        <Typography
          variant="h3"
          tabIndex={-1}
          ref={takesFocus ? focusAtTop : undefined}
          sx={{ outline: 'none' }}
        >
          {t('report.confirm')}
        </Typography>
        <Confirmation
          {...{ findings, replies }}
          gene={reference.symbol}
          onChange={(next) => onChange({ report, replies: next, isExplained: false })}
          showsGaps={hasAsked}
        />
        {Boolean(findings?.length) && (
          <div>
            <Button variant="contained" onClick={explain} data-testid="explain">
              {t('lookup.explain')}
            </Button>
          </div>
        )}
      </Card>
      {isExplained && confirmed && (
        <Explanation confirmed={confirmed} gene={reference.symbol} takesFocus={hasAsked}>
          {actions(confirmed)}
        </Explanation>
      )}
    </>
  );
}

/** Tells whether the box still holds the text that was read. */
function WatchEdits({ of, to }: { of: string; to: (isEdited: boolean) => void }): null {
  const isEdited = useFormikContext<{ report: string }>().values.report !== of;
  useEffect(() => to(isEdited), [isEdited, to]);
  return null;
}

export function Lookup({ actions }: Props): ReactNode {
  const t = useText();
  const start = (report: string): Progress => ({ report, replies: NO_REPLIES, isExplained: false });
  const [progress, setProgress] = useKeptForBack('lookup', start(''));
  const [searches, setSearches] = useState(0);
  const [isEdited, setIsEdited] = useState(false);
  const reference = useReference(progress.report !== '');

  return (
    <PageSection title={t('lookup.title')} lead={t('lookup.lead')}>
      <Card>
        <Form
          schema={variantLookupSchema}
          initialValues={{ report: progress.report, file: null }}
          submit={(_input, { report }) => Promise.resolve({ userErrors: [], report })}
          onSuccess={({ report }) => {
            if (report !== progress.report) setProgress(start(report));
            setIsEdited(false);
            setSearches(searches + 1);
          }}
          failure="lookup.failed"
          draftKey={`lookup ${progress.report}`}
          testId="lookup"
        >
          <WatchEdits of={progress.report} to={setIsEdited} />
          <ReportBox required />
          <div>
            <SubmitButton label={t('lookup.submit')} />
          </div>
        </Form>
      </Card>
      {progress.report && (
        // One text's result never stands beside another text.
        <Stack key={searches} spacing={2.5} sx={isEdited ? { display: 'none' } : undefined}>
          <Loaded query={reference} failure="lookup.failed">
            {(loaded) => (
              <Steps
                {...{ progress, actions }}
                reference={loaded}
                takesFocus={searches > 0}
                onChange={setProgress}
              />
            )}
          </Loaded>
        </Stack>
      )}
    </PageSection>
  );
}
