import type { ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { reload } from '../../lib/api/useLiveRefresh';
import { useFormat } from '../../lib/format';
import { usePaths } from '../../lib/paths';
import { useSession } from '../../lib/session/SessionProvider';
import { LinkButton } from '../../ui/links';
import { Notice } from '../../ui/Notice';
import { useText } from '../../ui/useText';
import { useLatestBackupQuery, type LatestBackupQuery } from './Backup.generated';
import { BackupForm } from './BackupForm';

function Latest({ latestBackup }: LatestBackupQuery): ReactNode {
  const t = useText();
  const format = useFormat();
  if (!latestBackup) return <Notice data-testid="no-backup">{t('backup.none')}</Notice>;

  const { createdAt, byCommand, isComplete } = latestBackup;
  return (
    <Notice
      tone={isComplete ? 'info' : 'error'}
      heading={t('backup.latest', { date: format.dateTime(createdAt) })}
      data-testid="latest-backup"
    >
      <p>{t(byCommand ? 'backup.byCommand' : 'backup.byAdmin')}</p>
      {!isComplete && <p>{t('backup.incomplete')}</p>}
    </Notice>
  );
}

function SecondFactorNeeded(): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <Notice heading={t('error.SECOND_FACTOR_REQUIRED')}>
      <p>{t('backup.whySecondFactor')}</p>
      <div>
        <LinkButton to={`${paths.dashboard}?tab=settings`} data-testid="to-second-factors">
          {t('factors.title')}
        </LinkButton>
      </div>
    </Notice>
  );
}

export function Backup(): ReactNode {
  const { viewer } = useSession();
  const query = useLatestBackupQuery();
  return (
    <>
      <Loaded query={query} failure="backup.loadFailed">
        {(data) => <Latest {...data} />}
      </Loaded>
      {viewer?.assuranceLevel === 'AAL2' ? (
        <BackupForm onMade={() => reload(query)} />
      ) : (
        <SecondFactorNeeded />
      )}
    </>
  );
}
