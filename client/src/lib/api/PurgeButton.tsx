import Button from '@mui/material/Button';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Unseen } from '../../ui/links';
import { useText } from '../../ui/useText';
import { useDelete, type DeleteMutation } from './editing';

const MESSAGES = {
  question: 'history.confirmPurge',
  success: 'history.purged',
  failure: 'history.purgeFailed',
} as const;

interface Props {
  id: string;
  name: string;
  /** Of the name. */
  lang?: string;
  /** For one that deletes more than the record. */
  label?: string;
  mutate: DeleteMutation;
  onPurged: () => void;
}

/** Deletes a deleted record's history too, after asking. */
export function PurgeButton({ id, name, lang, label, mutate, onPurged }: Props): ReactNode {
  const t = useText();
  const purge = useDelete(mutate, MESSAGES, onPurged);
  return (
    <Button
      variant="text"
      size="small"
      color="error"
      onClick={() => purge(id, name)}
      data-testid="purge"
    >
      <Trash2 />
      {label ?? t('history.purge')}
      <Unseen lang={lang}>{name}</Unseen>
    </Button>
  );
}
