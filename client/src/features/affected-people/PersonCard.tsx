import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useAction } from '../../lib/api/useAction';
import { usePaths } from '../../lib/paths';
import { firstNameOf, nameAndYearOf } from '../../lib/person-names';
import { useCountryName } from '../../lib/useCountryName';
import { RowActions } from '../../ui/cells';
import { useConfirm } from '../../ui/Confirm';
import { Facts } from '../../ui/Facts';
import { focusAround } from '../../ui/focus';
import { Card, SmallPrint } from '../../ui/layout';
import { TextLink, Unseen } from '../../ui/links';
import { Notice } from '../../ui/Notice';
import { useText } from '../../ui/useText';
import { VariantsAsRead } from '../../ui/VariantsAsRead';
import { useAffectedPersonDeleteMutation } from './AffectedPeople.generated';
import { HandOver } from './HandOver';
import { isRegistered, type Person } from './person';
import { PersonConsents } from './PersonConsents';
import { SameChildQuestion } from './SameChildQuestion';

interface Props {
  person: Person;
  otherChildren: Person[];
  codes: string[];
  forRegister: boolean;
  onEdit: () => void;
  onJoin: () => void;
  onMerge: (duplicate?: Person) => void;
  onChanged: () => void;
}

export function PersonCard(props: Props): ReactNode {
  const { person, otherChildren, codes, forRegister, onEdit, onJoin, onMerge, onChanged } = props;
  const t = useText();
  const act = useAction();
  const paths = usePaths();
  const confirm = useConfirm();
  const countryName = useCountryName();
  const [deletePerson] = useAffectedPersonDeleteMutation();
  const { id, birthYear, country, geneticallyConfirmed: confirmed, variants } = person;
  const name = nameAndYearOf(t, person);
  const lookalikes = otherChildren.filter((other) => person.mayBeSameAs.includes(other.id));

  async function remove(): Promise<void> {
    const button = document.activeElement;
    const sure = await confirm({
      title: t('person.delete.question', { name }),
      body: t(isRegistered(person) ? 'person.delete.registered' : 'person.delete.body'),
      details: codes.length > 0 && (
        <Notice>
          <p>{t('person.delete.codes')}</p>
          {codes.map((code) => (
            <p key={code} translate="no">
              {code}
            </p>
          ))}
        </Notice>
      ),
      action: t('common.delete'),
      isDestructive: true,
    });
    if (!sure) return;
    setTimeout(() => focusAround(button));
    const request = deletePerson({ variables: { id } });
    await act(request, { success: 'person.deleted', failure: 'register.saveFailed' });
    onChanged();
  }

  const facts = [
    { label: t('person.birthYear'), value: birthYear },
    { label: t('person.country'), value: country ? countryName(country) : t('person.notGiven') },
    {
      label: t('person.confirmed'),
      value: t(confirmed ? `person.confirmed.${confirmed}` : 'person.notGiven'),
    },
    {
      label: t('person.variants'),
      value: <VariantsAsRead variants={variants} />,
      testId: 'variants',
    },
  ];
  return (
    <Card data-testid="person">
      <Typography variant="h3" sx={{ overflowWrap: 'anywhere' }}>
        {firstNameOf(t, person)}
      </Typography>
      {person.inProfile && <SmallPrint>{t('person.inProfile')}</SmallPrint>}
      {lookalikes.length > 0 && (
        <SameChildQuestion {...{ person, lookalikes, onMerge, onChanged }} />
      )}
      {person.isOfAge && <HandOver person={person} />}
      <Facts facts={facts} />
      <div>
        <TextLink to={`${paths.diary}?person=${id}`} data-testid="to-diary">
          {t('diary.title')}
          <Unseen>{name}</Unseen>
        </TextLink>
      </div>
      <RowActions name={name} onEdit={onEdit} onDelete={() => void remove()}>
        {otherChildren.length > 0 && lookalikes.length === 0 && (
          <Button variant="text" size="small" onClick={() => onMerge()} data-testid="listed-twice">
            {t('sameChild.open')}
            <Unseen>{name}</Unseen>
          </Button>
        )}
      </RowActions>
      <PersonConsents {...{ person, forRegister, onJoin, onChanged }} />
    </Card>
  );
}
