import Button from '@mui/material/Button';
import { Plus } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { reload } from '../../lib/api/useLiveRefresh';
import { usePaths } from '../../lib/paths';
import { useSession } from '../../lib/session/SessionProvider';
import { focusAround } from '../../ui/focus';
import { TextLink } from '../../ui/links';
import { Notice } from '../../ui/Notice';
import { PageSection } from '../../ui/Page';
import { Empty } from '../../ui/states';
import { useText } from '../../ui/useText';
import { useAffectedPeopleQuery } from './AffectedPeople.generated';
import { codesOf, isRegistered, otherChildren, type Person } from './person';
import { PersonCard } from './PersonCard';
import { PersonFormDialog } from './PersonFormDialog';
import { SameChildDialog } from './SameChildDialog';

interface Props {
  /** On the register's page, where someone is added in order to join it. */
  forRegister?: boolean;
  onChanged?: () => void;
}

/** A member's records of her children and herself, with what she has agreed to for each. */
export function AffectedPeople({ forRegister = false, onChanged }: Props): ReactNode {
  const t = useText();
  const paths = usePaths();
  const { viewer } = useSession();
  const [editing, setEditing] = useState<{ person: Person | null; joins: boolean } | null>(null);
  const [merging, setMerging] = useState<{ person: Person; duplicate?: Person } | null>(null);
  const query = useAffectedPeopleQuery();
  const family = query.data?.affectedPeople ?? [];
  const hasYetToAddHerself =
    query.data?.viewer?.profile?.userType === 'AFFECTED' &&
    !family.some(({ relation }) => relation === 'SELF');

  // A merge takes away the button that its dialog hands the focus back to.
  const [merges, setMerges] = useState(0);
  const addButton = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (merges > 0) focusAround(addButton.current);
  }, [merges]);

  function refresh(): void {
    reload(query);
    onChanged?.();
  }

  return (
    <PageSection title={t('person.list')}>
      {!viewer?.emailConfirmedAt && family.some(isRegistered) && (
        <Notice>
          <p>{t('register.confirmEmail')}</p>
          <TextLink to={paths.verifyEmail} data-testid="to-verify-email">
            {t('verify.action')}
          </TextLink>
        </Notice>
      )}
      <Loaded query={query} failure="person.loadFailed">
        {() => (
          <>
            {family.length === 0 && <Empty>{t('person.empty')}</Empty>}
            {family.map((person) => (
              <PersonCard
                key={person.id}
                person={person}
                otherChildren={otherChildren(person, family)}
                codes={codesOf(person, query.data?.diaryExports ?? [])}
                forRegister={forRegister}
                onEdit={() => setEditing({ person, joins: false })}
                onJoin={() => setEditing({ person, joins: true })}
                onMerge={(duplicate) => setMerging({ person, duplicate })}
                onChanged={refresh}
              />
            ))}
            {/* After the list, so that she first sees who is on it already. */}
            <div>
              <Button
                ref={addButton}
                variant={family.length === 0 ? 'contained' : undefined}
                onClick={() => setEditing({ person: null, joins: forRegister })}
                data-testid="add"
              >
                <Plus />
                {t('person.add')}
              </Button>
            </div>
          </>
        )}
      </Loaded>
      {editing && (
        <PersonFormDialog
          {...editing}
          suggestedRelation={hasYetToAddHerself ? 'SELF' : undefined}
          onClose={() => setEditing(null)}
          onSaved={refresh}
        />
      )}
      {merging && (
        <SameChildDialog
          {...merging}
          candidates={otherChildren(merging.person, family)}
          onClose={() => setMerging(null)}
          onSaved={() => {
            setMerges(merges + 1);
            refresh();
          }}
        />
      )}
    </PageSection>
  );
}
