import { CalendarPlus } from 'lucide-react';
import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { nextVisitPath } from '@shared/paths';
import { nextVisitSchema } from '@shared/validation/diary';
import { resultOf } from '../../lib/api/payload';
import { useAction } from '../../lib/api/useAction';
import { useFormat } from '../../lib/format';
import { DateField } from '../../lib/forms/DateField';
import { CheckboxField } from '../../lib/forms/fields';
import { formValuesOf } from '../../lib/forms/form-values';
import { FormDialog } from '../../lib/forms/FormDialog';
import { useLanguage, usePaths } from '../../lib/paths';
import { focusAround } from '../../ui/focus';
import { Prose, Row } from '../../ui/layout';
import { TextLink } from '../../ui/links';
import { PageSection } from '../../ui/Page';
import { useText } from '../../ui/useText';
import { useNextVisitPlanMutation } from './Diary.generated';
import type { Diary } from './visit';

export function NextVisit({
  diary,
  onChanged,
}: {
  diary: Diary;
  onChanged: () => void;
}): ReactNode {
  const t = useText();
  const act = useAction();
  const format = useFormat();
  const language = useLanguage();
  const paths = usePaths();
  const [isOpen, setOpen] = useState(false);
  const [plan] = useNextVisitPlanMutation();
  const { id: personId, nextVisit } = diary;

  async function cancel(button: Element): Promise<void> {
    focusAround(button);
    const request = plan({ variables: { personId } });
    if (await act(request, { success: 'nextVisit.removed', failure: 'diary.saveFailed' }))
      onChanged();
  }

  return (
    <PageSection title={t('nextVisit.title')} testId="next-visit">
      <Prose>
        {nextVisit
          ? t('nextVisit.planned', {
              date: format.calendarDate(nextVisit.date),
              mail: String(nextVisit.wantsMail),
            })
          : t('nextVisit.none')}
      </Prose>
      <Row>
        {nextVisit && (
          <Button
            href={`${nextVisitPath(personId)}?language=${language}`}
            download
            data-testid="calendar"
          >
            <CalendarPlus />
            {t('nextVisit.calendar')}
          </Button>
        )}
        <Button onClick={() => setOpen(true)} data-testid="plan">
          {t(nextVisit ? 'nextVisit.change' : 'nextVisit.add')}
        </Button>
        {nextVisit && (
          <Button
            variant="text"
            onClick={({ currentTarget }) => void cancel(currentTarget)}
            data-testid="unplan"
          >
            {t('nextVisit.remove')}
          </Button>
        )}
      </Row>
      {isOpen && (
        <FormDialog
          title={t('nextVisit.title')}
          onClose={() => setOpen(false)}
          schema={nextVisitSchema}
          initialValues={formValuesOf(nextVisitSchema, nextVisit)}
          submit={(input) => resultOf(plan({ variables: { personId, input } }))}
          onSuccess={() => {
            onChanged();
            setOpen(false);
          }}
          help={{
            CONFIRM_EMAIL_FIRST: <TextLink to={paths.verifyEmail}>{t('verify.action')}</TextLink>,
          }}
          failure="diary.saveFailed"
          submitLabel={t('diary.save')}
        >
          <DateField name="date" label="diary.date" required />
          <CheckboxField name="wantsMail" label="nextVisit.mail" hint="nextVisit.mail.hint" />
        </FormDialog>
      )}
    </PageSection>
  );
}
