import Button from '@mui/material/Button';
import { Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { Paged, usePagingInAddress } from '../../../lib/api/paging';
import { reload, useLiveRefresh } from '../../../lib/api/useLiveRefresh';
import { useText } from '../../../ui/useText';
import { useRegisterChangedSubscription } from './RegisterAdmin.generated';
import { useStudiesQuery, type EditableStudyFragment } from './Studies.generated';
import { StudyCard } from './StudyCard';
import { StudyFormDialog } from './StudyFormDialog';

export function Studies(): ReactNode {
  const t = useText();
  const paging = usePagingInAddress('page', 10);
  const [editing, setEditing] = useState<EditableStudyFragment | 'new' | null>(null);
  const query = useStudiesQuery({ variables: paging.variables });
  useRegisterChangedSubscription(useLiveRefresh(query));

  return (
    <>
      <div>
        <Button variant="contained" onClick={() => setEditing('new')} data-testid="add">
          <Plus />
          {t('studies.add')}
        </Button>
      </div>
      <Loaded query={query} failure="studies.loadFailed">
        {({ studies }) => (
          <Paged paging={paging} page={studies} empty={t('studies.empty')}>
            {(nodes) =>
              nodes.map((study) => (
                <StudyCard
                  key={study.id}
                  study={study}
                  onEdit={() => setEditing(study)}
                  onChanged={() => reload(query)}
                />
              ))
            }
          </Paged>
        )}
      </Loaded>
      {editing && (
        <StudyFormDialog
          study={editing === 'new' ? null : editing}
          onClose={() => setEditing(null)}
          onSaved={() => reload(query)}
        />
      )}
    </>
  );
}
