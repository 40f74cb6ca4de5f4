import { parseLanguage } from '@shared/languages';
import type { ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { Paged, usePaging } from '../../../lib/api/paging';
import { useLiveRefresh } from '../../../lib/api/useLiveRefresh';
import { useFormat } from '../../../lib/format';
import { OWN_NAMES } from '../../../lib/language-names';
import { TwoLines } from '../../../ui/cells';
import { DataTable, type Column } from '../../../ui/DataTable';
import { Dialog } from '../../../ui/Dialog';
import { EmailText } from '../../../ui/EmailText';
import { Prose } from '../../../ui/layout';
import { useText } from '../../../ui/useText';
import { useRegisterChangedSubscription } from './RegisterAdmin.generated';
import {
  useStudyInterestQuery,
  type EditableStudyFragment,
  type StudyInterestQuery,
} from './Studies.generated';

type Interested = StudyInterestQuery['studyInterest']['nodes'][number];

interface Props {
  study: EditableStudyFragment;
  onClose: () => void;
}

/** The families that asked to be introduced to a study's organiser. */
export function InterestDialog({ study: { id, organiser }, onClose }: Props): ReactNode {
  const t = useText();
  const format = useFormat();
  const paging = usePaging(50);
  const query = useStudyInterestQuery({ variables: { id, ...paging.variables } });
  useRegisterChangedSubscription(useLiveRefresh(query));

  const columns: Column<Interested>[] = [
    {
      heading: t('registerAdmin.member'),
      cell: ({ family }) => (
        <TwoLines
          first={family.name ?? family.email}
          second={family.name && <EmailText>{family.email}</EmailText>}
        />
      ),
    },
    {
      heading: t('studies.language'),
      cell: ({ family }) => OWN_NAMES[parseLanguage(family.language) ?? 'en'],
    },
    {
      heading: t('studies.answeredOn'),
      cell: ({ answeredAt }) => answeredAt && format.date(answeredAt),
    },
  ];
  return (
    <Dialog wide title={t('studies.interest')} onClose={onClose}>
      <Prose>{t('studies.interest.lead', { organiser })}</Prose>
      <Loaded query={query} failure="studies.loadFailed">
        {({ studyInterest }) => (
          <Paged paging={paging} page={studyInterest} empty={t('studies.interest.empty')}>
            {(rows) => <DataTable label={t('studies.interest')} columns={columns} rows={rows} />}
          </Paged>
        )}
      </Loaded>
    </Dialog>
  );
}
