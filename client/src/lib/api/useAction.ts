import { useToast } from '../../ui/Toasts';
import { useText, type MessageId } from '../../ui/useText';
import { describeProblem, resultOf, type Payload } from './payload';
import { doubtOf } from './send-once';

type Act = (
  request: Promise<{ data?: { result: Payload } }>,
  messages: { success?: MessageId; failure: MessageId },
) => Promise<boolean>;

/** Runs a mutation that has no form, and says how it went. Resolves to whether it worked. */
export function useAction(): Act {
  const t = useText();
  const toast = useToast();
  return async (request, { success, failure }) => {
    try {
      const [problem] = (await resultOf(request)).userErrors;
      if (problem) toast.error(describeProblem(t, problem));
      else if (success) toast.success(t(success));
      return !problem;
    } catch (error) {
      const doubt = doubtOf(error);
      if (doubt) toast.error(t(`doubt.${doubt}`), t(`doubt.${doubt}.title`));
      else toast.error(t(failure));
      return false;
    }
  };
}
