import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useAction } from '../../../lib/api/useAction';
import { Changes } from '../../../lib/content/Changes';
import { Dialog } from '../../../ui/Dialog';
import { Prose, Row } from '../../../ui/layout';
import { useText } from '../../../ui/useText';
import type { EditedEntryFragment as Entry } from '../editor/Entries.generated';
import { labelOf } from '../editor/EntryField';
import { useContentEntryCorrectMutation } from './History.generated';

interface Props {
  entry: Entry;
  name: string;
  onClose: () => void;
  onSaved: () => void;
}

/** What a release would have changed in an entry, had she not edited it. */
export function CorrectionDialog({ entry, name, onClose, onSaved }: Props): ReactNode {
  const t = useText();
  const act = useAction();
  const [correct, { loading }] = useContentEntryCorrectMutation();

  async function decide(accept: boolean): Promise<void> {
    if (loading) return;
    const { id, version } = entry;
    const request = correct({ variables: { entry: { id, version }, accept } });
    const success = accept ? 'content.correction.accepted' : 'content.correction.declined';
    if (!(await act(request, { success, failure: 'content.saveFailed' }))) return;
    onSaved();
    onClose();
  }

  return (
    <Dialog wide title={t('content.correction.title', { name })} onClose={onClose}>
      <Prose>{t('content.correction.lead')}</Prose>
      <Changes
        labelOf={labelOf}
        changes={entry.correction ?? []}
        labels={{ old: t('content.correction.yours'), now: t('content.correction.ours') }}
      />
      <Row>
        <Button variant="contained" onClick={() => void decide(true)} data-testid="accept">
          {t('content.correction.accept')}
        </Button>
        <Button onClick={() => void decide(false)} data-testid="decline">
          {t('content.correction.decline')}
        </Button>
      </Row>
    </Dialog>
  );
}
