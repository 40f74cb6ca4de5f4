import { Download } from 'lucide-react';
import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { choice } from '@shared/validation/fields';
import { EXPORT_FORMATS } from '@shared/validation/study';
import { object } from 'yup';
import { resultOf } from '../../../lib/api/payload';
import { SelectField } from '../../../lib/forms/fields';
import { FormDialog } from '../../../lib/forms/FormDialog';
import { langOf } from '../../../lib/language-names';
import { usePaths } from '../../../lib/paths';
import { Dialog } from '../../../ui/Dialog';
import { Prose, Row } from '../../../ui/layout';
import { TextLink, Unseen } from '../../../ui/links';
import { useText } from '../../../ui/useText';
import { useDiaryExportCreateMutation, type EditableStudyFragment } from './Studies.generated';

const schema = object({ format: choice(EXPORT_FORMATS) });

export function ExportDiaries({ study }: { study: EditableStudyFragment }): ReactNode {
  const t = useText();
  const paths = usePaths();
  const [create] = useDiaryExportCreateMutation();
  const [step, setStep] = useState<'choose' | { url: string | null; people: number | null } | null>(
    null,
  );
  const dialog = { title: t('exporting.title'), onClose: () => setStep(null) };

  return (
    <>
      <Button onClick={() => setStep('choose')} data-testid="export">
        {t('exporting.title')}
        <Unseen lang={langOf(study.originalLanguage)}>{study.title}</Unseen>
      </Button>
      {step === 'choose' && (
        <FormDialog
          {...dialog}
          schema={schema}
          initialValues={{ format: 'CSV' }}
          submit={({ format }) => resultOf(create({ variables: { studyId: study.id, format } }))}
          onSuccess={(made) => setStep(made)}
          help={{
            SECOND_FACTOR_REQUIRED: (
              <TextLink to={`${paths.dashboard}?tab=settings`}>
                {t('exporting.toSettings')}
              </TextLink>
            ),
          }}
          failure="register.saveFailed"
          submitLabel={t('exporting.make')}
        >
          <Prose>{t('exporting.body', { organiser: study.organiser })}</Prose>
          <SelectField
            name="format"
            label="exporting.format"
            options={EXPORT_FORMATS.map((value) => ({
              value,
              label: t(`exporting.format.${value}`),
            }))}
          />
        </FormDialog>
      )}
      {step && step !== 'choose' && (
        <Dialog {...dialog}>
          <Prose>{t('exporting.ready', { count: step.people })}</Prose>
          <Row>
            <Button variant="contained" href={step.url!} download data-testid="download">
              <Download />
              {t('exporting.download')}
            </Button>
          </Row>
        </Dialog>
      )}
    </>
  );
}
