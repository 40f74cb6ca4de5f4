import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useDelete } from '../../lib/api/editing';
import { useFormat } from '../../lib/format';
import { RowActions } from '../../ui/cells';
import { Facts, type Fact } from '../../ui/Facts';
import { Card, Prose, SmallPrint } from '../../ui/layout';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';
import { useDiaryVisitDeleteMutation } from './Diary.generated';
import { acuityOf, EYES, symptomsOf, testsOf, type Visit } from './visit';

interface Props {
  visit: Visit;
  onEdit: () => void;
  onDeleted: () => void;
}

export function VisitCard({ visit, onEdit, onDeleted }: Props): ReactNode {
  const t = useText();
  const date = useFormat().calendarDate(visit.date);
  const [deleteVisit] = useDiaryVisitDeleteMutation();
  const remove = useDelete(
    deleteVisit,
    { question: 'diary.delete', success: 'diary.deleted', failure: 'diary.saveFailed' },
    onDeleted,
  );
  const facts: Fact[] = [
    ...EYES.map((eye) => ({
      label: t(`diary.${eye}`),
      value: visit[eye] && acuityOf(t, visit, eye),
      testId: eye,
    })),
    {
      label: t('diary.correction'),
      value: visit.correction && t(`diary.correction.${visit.correction}`),
    },
    { label: t('diary.prescription'), value: visit.prescription },
    { label: t('diary.symptoms.YES'), value: symptomsOf(t, visit, 'YES'), isLong: true },
    { label: t('diary.symptoms.NO'), value: symptomsOf(t, visit, 'NO'), isLong: true },
    { label: t('diary.tests'), value: testsOf(t, visit), isLong: true },
    {
      label: t('diary.notes'),
      value: visit.notes && <Prose sx={{ color: color.text }}>{visit.notes}</Prose>,
      isLong: true,
    },
  ].filter(({ value }) => value);

  return (
    <Card data-testid="visit">
      <Typography variant="h3">{date}</Typography>
      {visit.clinic && <Prose>{visit.clinic}</Prose>}
      {facts.length > 0 && <Facts facts={facts} />}
      {visit.fromMemory && <SmallPrint>{t('diary.fromMemory')}</SmallPrint>}
      <RowActions name={date} onEdit={onEdit} onDelete={() => remove(visit.id, date)} />
    </Card>
  );
}
