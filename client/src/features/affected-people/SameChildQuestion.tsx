import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useAction } from '../../lib/api/useAction';
import { nameAndYearOf } from '../../lib/person-names';
import { focusAround } from '../../ui/focus';
import { Row } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { useText } from '../../ui/useText';
import { useAffectedPersonKeepApartMutation } from './AffectedPeople.generated';
import type { Person } from './person';

interface Props {
  person: Person;
  lookalikes: Person[];
  onMerge: (duplicate: Person) => void;
  onChanged: () => void;
}

/** Twins and a child entered twice look alike to us, so the member says which it is. */
export function SameChildQuestion({ person, lookalikes, onMerge, onChanged }: Props): ReactNode {
  const t = useText();
  const act = useAction();
  const [keepApart] = useAffectedPersonKeepApartMutation();

  async function sayDifferent(button: Element): Promise<void> {
    focusAround(button);
    const request = keepApart({ variables: { id: person.id } });
    await act(request, { success: 'person.saved', failure: 'register.saveFailed' });
    onChanged();
  }

  return (
    <Notice heading={t('sameChild.question')} data-testid="same-child-question">
      <p>{t('sameChild.question.body')}</p>
      <Row sx={{ overflowWrap: 'anywhere' }}>
        {lookalikes.map((other) => (
          <Button key={other.id} onClick={() => onMerge(other)} data-testid="same-child">
            {t('sameChild.as', { name: nameAndYearOf(t, other) })}
          </Button>
        ))}
        <Button
          onClick={({ currentTarget }) => void sayDifferent(currentTarget)}
          data-testid="another-child"
        >
          {t('person.different')}
        </Button>
      </Row>
    </Notice>
  );
}
