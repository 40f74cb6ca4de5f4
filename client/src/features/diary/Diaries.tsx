import { Plus, Printer } from 'lucide-react';
import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { reload } from '../../lib/api/useLiveRefresh';
import { usePaths } from '../../lib/paths';
import { nameAndYearOf } from '../../lib/person-names';
import { Row } from '../../ui/layout';
import { LinkButton, TextLink } from '../../ui/links';
import { Notice } from '../../ui/Notice';
import { PageSection } from '../../ui/Page';
import { Empty } from '../../ui/states';
import { useText } from '../../ui/useText';
import { AcuityChart } from './AcuityChart';
import { useDiariesQuery } from './Diary.generated';
import { NextVisit } from './NextVisit';
import type { Diary, Visit } from './visit';
import { VisitCard } from './VisitCard';
import { VisitFormDialog } from './VisitFormDialog';
import { useChosenDiary, WhoseDiary } from './WhoseDiary';

function OneDiary({ diary, onChanged }: { diary: Diary; onChanged: () => void }): ReactNode {
  const t = useText();
  const paths = usePaths();
  const [editing, setEditing] = useState<{ visit: Visit | null } | null>(null);
  return (
    <>
      <PageSection title={nameAndYearOf(t, diary)}>
        <Row>
          <Button variant="contained" onClick={() => setEditing({ visit: null })} data-testid="add">
            <Plus />
            {t('diary.add')}
          </Button>
          <LinkButton to={`${paths.doctorSheet}?person=${diary.id}`} data-testid="to-sheet">
            <Printer />
            {t('diary.toSheet')}
          </LinkButton>
        </Row>
        {diary.visits.length === 0 && <Empty>{t('diary.empty')}</Empty>}
      </PageSection>
      <AcuityChart visits={diary.visits} />
      <NextVisit diary={diary} onChanged={onChanged} />
      {diary.visits.length > 0 && (
        <PageSection title={t('diary.visits')}>
          {[...diary.visits].reverse().map((visit) => (
            <VisitCard
              key={visit.id}
              visit={visit}
              onEdit={() => setEditing({ visit })}
              onDeleted={onChanged}
            />
          ))}
        </PageSection>
      )}
      {editing && (
        <VisitFormDialog
          {...editing}
          diary={diary}
          onClose={() => setEditing(null)}
          onSaved={onChanged}
        />
      )}
    </>
  );
}

export function Diaries(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const query = useDiariesQuery();
  const diary = useChosenDiary((query.data ?? query.previousData)?.diaries ?? []);
  return (
    <Loaded query={query} failure="diary.loadFailed">
      {({ diaries }) =>
        diary ? (
          <>
            <WhoseDiary diaries={diaries} />
            <OneDiary key={diary.id} diary={diary} onChanged={() => reload(query)} />
          </>
        ) : (
          <Notice>
            <p>{t('diary.nobody')}</p>
            <TextLink to={paths.family} data-testid="to-family">
              {t('family.title')}
            </TextLink>
          </Notice>
        )
      }
    </Loaded>
  );
}
