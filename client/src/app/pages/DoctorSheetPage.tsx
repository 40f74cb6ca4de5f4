import type { ReactNode } from 'react';
import { ForOwnPatient } from '../../features/diary/ForOwnPatient';
import { Handout } from '../../features/guide/Handout';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';

export default function DoctorSheetPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Page
      title={t('handout.doctor.title')}
      lead={t('handout.doctor.lead')}
      back={{ to: paths.guide, label: t('guide.title') }}
      width={42}
      printsBare
    >
      <ForOwnPatient>
        {(key, patient) => <Handout key={key} slug="doctor" patient={patient} />}
      </ForOwnPatient>
    </Page>
  );
}
