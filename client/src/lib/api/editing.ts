import { useConfirm } from '../../ui/Confirm';
import { focusAround } from '../../ui/focus';
import { useText, type MessageId } from '../../ui/useText';
import type { Payload } from './payload';
import { useAction } from './useAction';

type SaveVersion = <Result extends Payload>(
  version: number,
  save: (expectedVersion: number | null) => Promise<Result>,
) => Promise<Result>;

/** Saves an edit; if someone else saved first, only after asking. */
export function useSaveVersion(): SaveVersion {
  const t = useText();
  const confirm = useConfirm();
  return async (version, save) => {
    const result = await save(version);
    const overwrite =
      result.userErrors.some(({ code }) => code === 'EDITED_ELSEWHERE') &&
      (await confirm({
        title: t('conflict.title'),
        body: t('conflict.body'),
        action: t('conflict.overwrite'),
      }));
    return overwrite ? save(null) : result;
  };
}

export type DeleteMutation = (options: {
  variables: { id: string };
}) => Promise<{ data?: { result: Payload } }>;

/** Deletes a row after asking. `name` tells the admin which one she is about to lose. */
export function useDelete(
  mutate: DeleteMutation,
  messages: { question: MessageId; success: MessageId; failure: MessageId },
  onDeleted: () => void,
): (id: string, name: string) => void {
  const t = useText();
  const confirm = useConfirm();
  const act = useAction();
  async function remove(id: string, name: string): Promise<void> {
    const button = document.activeElement;
    const sure = await confirm({
      title: t(messages.question),
      body: name,
      action: t('common.delete'),
      isDestructive: true,
    });
    if (!sure) return;
    // Once the question has closed, and given the focus back to a button that is about to go.
    setTimeout(() => focusAround(button));
    if (await act(mutate({ variables: { id } }), messages)) onDeleted();
  }
  return (id, name) => void remove(id, name);
}
