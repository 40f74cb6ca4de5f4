import Button from '@mui/material/Button';
import type { PersonPurpose } from '@shared/validation/affected-person';
import type { ReactNode } from 'react';
import { useAction } from '../../lib/api/useAction';
import { nameAndYearOf } from '../../lib/person-names';
import { useConfirm } from '../../ui/Confirm';
import { Facts } from '../../ui/Facts';
import { Row } from '../../ui/layout';
import { Unseen } from '../../ui/links';
import { color } from '../../ui/theme/palettes';
import { useText, type MessageId } from '../../ui/useText';
import {
  useAffectedPersonConsentWithdrawMutation,
  useAffectedPersonUpdateMutation,
} from './AffectedPeople.generated';
import { isRegistered, type Person } from './person';

/** Each is offered once the consent that it rests on stands. */
const EXTRAS = [
  {
    purpose: 'STUDY_CONTACT',
    restsOn: 'STUDY_REGISTER',
    tick: 'agreedToContact',
    topic: 'contact',
  },
  { purpose: 'STUDY_ACUITY', restsOn: 'STUDY_CONTACT', tick: 'agreedToAcuity', topic: 'acuity' },
] as const;

interface ConsentProps {
  label: string;
  state: string;
  action: string;
  /** Tells a screen reader whom the button is for. */
  name: string;
  isSuggested?: boolean;
  onClick: () => void;
  testId: string;
}

/** One button gives and withdraws, so the focus stays where it was. */
function Consent(props: ConsentProps): ReactNode {
  const { label, state, action, name, isSuggested, onClick, testId } = props;
  return (
    <Row sx={{ justifyContent: 'space-between', pt: 2, borderTop: `1px solid ${color.line}` }}>
      <Facts facts={[{ label, value: state, testId }]} />
      <Button
        variant={isSuggested ? 'contained' : undefined}
        onClick={onClick}
        data-testid={`change-${testId}`}
      >
        {action}
        <Unseen>{name}</Unseen>
      </Button>
    </Row>
  );
}

interface Props {
  person: Person;
  forRegister: boolean;
  onJoin: () => void;
  onChanged: () => void;
}

/** Each use of a record, given or withdrawn by itself. */
export function PersonConsents({ person, forRegister, onJoin, onChanged }: Props): ReactNode {
  const t = useText();
  const act = useAction();
  const confirm = useConfirm();
  const [update] = useAffectedPersonUpdateMutation();
  const [withdrawConsent] = useAffectedPersonConsentWithdrawMutation();
  const { id } = person;
  const name = nameAndYearOf(t, person);
  const registered = isRegistered(person);

  async function send(request: Parameters<typeof act>[0], success: MessageId): Promise<void> {
    await act(request, { success, failure: 'register.saveFailed' });
    onChanged();
  }
  const withdraw = (purpose: PersonPurpose) => withdrawConsent({ variables: { id, purpose } });

  async function leaveRegister(): Promise<void> {
    const sure = await confirm({
      title: t('person.register.leave.question', { name }),
      body: t('person.register.leave.body'),
      action: t('person.register.leave'),
      isDestructive: true,
    });
    if (sure) await send(withdraw('STUDY_REGISTER'), 'person.register.left');
  }

  async function toggle({ purpose, tick, topic }: (typeof EXTRAS)[number]): Promise<void> {
    if (person.consents.includes(purpose)) return send(withdraw(purpose), 'person.saved');
    const agrees = await confirm({
      title: t(`person.${topic}.question`, { name }),
      body: t(`register.${tick}`),
      action: t(`person.${topic}.allow`),
    });
    const input = { [tick]: true };
    if (agrees) await send(update({ variables: { id, input } }), 'person.saved');
  }

  return (
    <>
      <Consent
        label={t('register.title')}
        state={t(registered ? 'person.register.in' : 'person.register.out')}
        action={t(registered ? 'person.register.leave' : 'person.register.join')}
        name={name}
        isSuggested={forRegister && !registered && person.mayBeSameAs.length === 0}
        onClick={registered ? () => void leaveRegister() : onJoin}
        testId="register"
      />
      {EXTRAS.filter(({ restsOn }) => person.consents.includes(restsOn)).map((extra) => {
        const { purpose, topic } = extra;
        const stands = person.consents.includes(purpose);
        return (
          <Consent
            key={purpose}
            label={t(`person.${topic}`)}
            state={t(`person.${topic}.${stands ? 'yes' : 'no'}`)}
            action={t(`person.${topic}.${stands ? 'stop' : 'allow'}`)}
            name={name}
            onClick={() => void toggle(extra)}
            testId={topic}
          />
        );
      })}
    </>
  );
}
