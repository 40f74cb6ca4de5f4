import { useToast } from '../../ui/Toasts';
import { useText, type MessageId } from '../../ui/useText';
import { describeProblem, resultOf, type Payload } from './payload';

type Act = (
  request: Promise<{ data?: { result: Payload } }>,
  messages: { success?: MessageId; failure: MessageId },
) => Promise<boolean>;

/** Runs a mutation that has no form, and says how it went. Resolves to whether it worked. */
export function useAction(): Act {
  const t = useText();
  const toast = useToast();
  return async (request, { success, failure }) => {
    const result = await resultOf(request).catch(() => undefined);
    const problem = result?.userErrors[0];
    if (!result || problem) toast.error(problem ? describeProblem(t, problem) : t(failure));
    else if (success) toast.success(t(success));
    return Boolean(result) && !problem;
  };
}
