import type { Payload } from '../../lib/api/payload';
import { useConfirm } from '../../ui/Confirm';
import { useText } from '../../ui/useText';

type Save = (save: (isAnotherRecord: boolean) => Promise<Payload>) => Promise<Payload>;

/** Saves a variant; if the library already has a record of it, only after asking. */
export function useSecondRecord(): Save {
  const t = useText();
  const confirm = useConfirm();
  return async (save) => {
    const result = await save(false);
    const isWanted =
      result.userErrors.some(({ code }) => code === 'VARIANT_ALREADY_ADDED') &&
      (await confirm({
        title: t('curation.second.title'),
        body: t('curation.second.body'),
        action: t('curation.second.action'),
      }));
    return isWanted ? save(true) : result;
  };
}
