import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { HANDOVER_DAYS } from '@shared/validation/affected-person';
import { resultOf } from '../../lib/api/payload';
import { useAction } from '../../lib/api/useAction';
import { ShownOnceDialog } from '../../lib/forms/ShownOnceDialog';
import { nameAndYearOf } from '../../lib/person-names';
import { useConfirm } from '../../ui/Confirm';
import { Notice } from '../../ui/Notice';
import { useText } from '../../ui/useText';
import { useHandoverOfferMutation } from './AffectedPeople.generated';
import type { Person } from './person';

export function HandOver({ person }: { person: Person }): ReactNode {
  const t = useText();
  const act = useAction();
  const confirm = useConfirm();
  const [offer] = useHandoverOfferMutation();
  const [link, setLink] = useState<string | null>(null);

  async function makeLink(): Promise<void> {
    const title = t('handover.question', { name: nameAndYearOf(t, person) });
    if (!(await confirm({ title, body: t('handover.body'), action: t('handover.makeLink') })))
      return;
    const request = offer({ variables: { personId: person.id } });
    if (await act(request, { failure: 'register.saveFailed' }))
      setLink((await resultOf(request)).link);
  }

  return (
    <Notice heading={t('handover.ofAge')} data-testid="of-age">
      <p>{t('handover.ofAge.body')}</p>
      <div>
        <Button onClick={() => void makeLink()} data-testid="hand-over">
          {t('handover.action')}
        </Button>
      </div>
      {link && (
        <ShownOnceDialog
          title={t('handover.link')}
          body={t('handover.link.body', { days: HANDOVER_DAYS })}
          secret={link}
          testId="handover-link"
          download={{ label: t('handover.link.download'), name: 'link.txt', text: link }}
          action={t('handover.link.done')}
          onSaved={() => setLink(null)}
        />
      )}
    </Notice>
  );
}
