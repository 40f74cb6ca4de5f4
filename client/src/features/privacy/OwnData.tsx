import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { reload, useLiveRefresh } from '../../lib/api/useLiveRefresh';
import { usePaths } from '../../lib/paths';
import { useViewerChangedSubscription } from '../../lib/session/Session.generated';
import { TextLink } from '../../ui/links';
import { useText } from '../../ui/useText';
import { ConsentHistory } from './ConsentHistory';
import { DeleteChats, DownloadData, EraseAccount } from './own-data-actions';
import { useOwnDataQuery } from './OwnData.generated';

export function OwnData(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const query = useOwnDataQuery();
  useViewerChangedSubscription(useLiveRefresh(query));

  return (
    <Loaded query={query} failure="ownData.loadFailed">
      {({ ownChatCount, consents }) => (
        <Stack spacing={3}>
          <DownloadData />
          <DeleteChats count={ownChatCount} onDeleted={() => reload(query)} />
          <ConsentHistory consents={consents} />
          <TextLink to={paths.privacy}>{t('privacy.title')}</TextLink>
          <EraseAccount />
        </Stack>
      )}
    </Loaded>
  );
}
