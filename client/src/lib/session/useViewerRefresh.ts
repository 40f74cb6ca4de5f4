import { useCallback } from 'react';
import { useViewerQuery } from './Session.generated';
import { useSession } from './SessionProvider';

/** Asks the server who is signed in. Resolves to whether it could be asked. */
export function useViewerRefresh(): () => Promise<boolean> {
  const { setViewer } = useSession();
  const { refetch } = useViewerQuery({ skip: true });
  return useCallback(async () => {
    const answer = await refetch().catch(() => undefined);
    if (answer?.data) setViewer(answer.data.viewer);
    return Boolean(answer?.data);
  }, [refetch, setViewer]);
}
