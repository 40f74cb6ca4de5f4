import type { ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { useSession } from '../../lib/session/SessionProvider';
import type { Variant } from '../../ui/VariantsAsRead';
import { useDiariesQuery } from './Diary.generated';
import { PrintedHistory } from './PrintedHistory';
import { useChosenDiary, WhoseDiary } from './WhoseDiary';

interface Props {
  /** Draws the sheet, for a visitor with nobody. */
  children: (
    key?: string,
    patient?: { name: string; variants: Variant[]; history: ReactNode },
  ) => ReactNode;
}

/** Gives the sheet for a new doctor what a member has saved. */
export function ForOwnPatient({ children }: Props): ReactNode {
  const { viewer } = useSession();
  const query = useDiariesQuery({ skip: !viewer });
  const diary = useChosenDiary(query.data?.diaries ?? []);
  if (!viewer) return children();
  const ownName = viewer.profile?.forename ?? '';
  return (
    <Loaded query={query} failure="diary.loadFailed">
      {({ diaries }) => (
        <>
          <WhoseDiary diaries={diaries} />
          {children(
            diary?.id,
            diary && {
              name: diary.relation === 'SELF' ? ownName : (diary.name ?? ''),
              variants: diary.variants,
              history: diary.visits.length > 0 && <PrintedHistory diary={diary} />,
            },
          )}
        </>
      )}
    </Loaded>
  );
}
