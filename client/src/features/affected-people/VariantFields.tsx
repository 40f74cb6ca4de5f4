import type { GeneReference } from '@shared/genetics';
import { NO_REPLIES, readReport, type Replies } from '@shared/report';
import { useFormikContext } from 'formik';
import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { Loaded, type Query } from '../../lib/api/Loaded';
import { CheckboxField, FieldGroup } from '../../lib/forms/fields';
import { FormContext } from '../../lib/forms/form-context';
import { Confirmation } from '../../lib/report/Confirmation';
import { ReportBox } from '../../lib/report/ReportBox';
import { Facts } from '../../ui/Facts';
import { SmallPrint } from '../../ui/layout';
import { useRequiredContext } from '../../ui/useRequiredContext';
import { useText } from '../../ui/useText';
import { VariantsAsRead } from '../../ui/VariantsAsRead';
import type { Person } from './person';

export interface ReportValues {
  report: string;
  file: File | null;
  /** With the text that they are about. */
  replied: { to: string; replies: Replies };
  forgetsVariants: boolean;
}

export const NO_REPORT: ReportValues = {
  ...{ report: '', file: null, forgetsVariants: false },
  replied: { to: '', replies: NO_REPLIES },
};

/** An answer about one text says nothing of another. */
export const repliesOf = ({ report, replied }: ReportValues): Replies =>
  replied.to === report ? replied.replies : NO_REPLIES;

function Questions({ reference }: { reference: GeneReference }): ReactNode {
  const { values, setFieldValue } = useFormikContext<ReportValues>();
  const { problems } = useRequiredContext(FormContext);
  const report = useDeferredValue(values.report);
  const findings = useMemo(
    () => readReport(report, reference)?.findings ?? null,
    [report, reference],
  );
  return (
    <Confirmation
      findings={findings}
      gene={reference.symbol}
      replies={repliesOf({ ...values, report })}
      onChange={(replies) => void setFieldValue('replied', { to: report, replies })}
      showsGaps={problems.some(({ code }) => code === 'REPORT_UNCONFIRMED')}
    />
  );
}

interface Props {
  saved: Person['variants'];
  reference: Query<GeneReference>;
}

export function VariantFields({ saved, reference }: Props): ReactNode {
  const t = useText();
  const { report } = useFormikContext<ReportValues>().values;
  return (
    <FieldGroup title={t('person.variants.optional')}>
      {saved.length > 0 && (
        <div data-testid="saved-variants">
          <Facts
            facts={[
              { label: t('person.variants.saved'), value: <VariantsAsRead variants={saved} /> },
            ]}
          />
          <SmallPrint sx={{ mt: 1 }}>{t('person.variants.replace')}</SmallPrint>
          <CheckboxField name="forgetsVariants" label="person.variants.forget" />
        </div>
      )}
      <ReportBox />
      {report.trim() && (
        <Loaded query={reference} failure="person.loadFailed" quiet>
          {(loaded) => <Questions reference={loaded} />}
        </Loaded>
      )}
    </FieldGroup>
  );
}
