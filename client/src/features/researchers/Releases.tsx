import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { editorPageOf } from '@shared/paths';
import { LICENCES, type Licence } from '@shared/research';
import { Loaded } from '../../lib/api/Loaded';
import { useAction } from '../../lib/api/useAction';
import { reload } from '../../lib/api/useLiveRefresh';
import { usePaths } from '../../lib/paths';
import { useConfirm } from '../../ui/Confirm';
import { Card, Prose, Row, SmallPrint } from '../../ui/layout';
import { NewTabLink, TextLink, Unseen } from '../../ui/links';
import { Notice } from '../../ui/Notice';
import { PageSection } from '../../ui/Page';
import { useText } from '../../ui/useText';
import {
  useReleaseCreateMutation,
  useReleasesQuery,
  useReleaseWithdrawMutation,
  type ListedReleaseFragment as Release,
} from './Researchers.generated';

export function LicenceLink({ id }: { id: string }): ReactNode {
  const { name, url } = LICENCES[id as Licence];
  return <NewTabLink href={url}>{name}</NewTabLink>;
}

export function ReleaseList({
  releases,
  action,
}: {
  releases: Release[];
  action?: (release: Release) => ReactNode;
}): ReactNode {
  const t = useText();
  if (releases.length === 0) return <Prose>{t('releases.none')}</Prose>;
  return (
    <Stack component="ul" spacing={2} sx={{ p: 0 }}>
      {releases.map((release) => (
        <Card as="li" key={release.id} data-testid="release" sx={{ gap: 1 }}>
          <Row sx={{ gap: '0 24px' }}>
            <Typography variant="h4" component="h3">
              {t('releases.name', { name: release.name })}
            </Typography>
            <SmallPrint>{t('dataset.records', { count: release.variantCount })}</SmallPrint>
            <LicenceLink id={release.licence} />
          </Row>
          {release.isWithdrawn && <Notice>{t('releases.withdrawn')}</Notice>}
          {release.files.map(({ format, url, sha256 }) => (
            <Row key={format} sx={{ gap: '0 24px' }}>
              {release.isWithdrawn ? (
                format.toUpperCase()
              ) : (
                <a href={url} download style={{ paddingBlock: 9, minWidth: 44 }}>
                  {format.toUpperCase()}
                  <Unseen>{release.name}</Unseen>
                </a>
              )}
              <SmallPrint>{t('releases.checksum', { sha256 })}</SmallPrint>
            </Row>
          ))}
          {!release.isWithdrawn && action?.(release)}
        </Card>
      ))}
    </Stack>
  );
}

export function ReleaseAdmin(): ReactNode {
  const t = useText();
  const act = useAction();
  const paths = usePaths();
  const confirm = useConfirm();
  const query = useReleasesQuery();
  const [create] = useReleaseCreateMutation();
  const [withdraw] = useReleaseWithdrawMutation();
  const failure = 'releases.failed';

  async function release(): Promise<void> {
    const action = t('releases.make');
    if (!(await confirm({ title: action, body: t('releases.make.body'), action }))) return;
    await act(create(), { success: 'releases.made', failure });
    reload(query);
  }

  async function takeBack({ id, name }: Release): Promise<void> {
    const question = { title: t('releases.name', { name }), body: t('releases.withdraw.body') };
    if (!(await confirm({ ...question, action: t('releases.withdraw'), isDestructive: true })))
      return;
    await act(withdraw({ variables: { id } }), { success: 'releases.withdrawn', failure });
    reload(query);
  }

  return (
    <PageSection
      id="releases"
      testId="releases"
      title={t('releases.title')}
      lead={t('releases.lead')}
    >
      <Loaded quiet query={query} failure="variants.loadFailed">
        {({ dataset, releases }) => (
          <>
            <div>
              {dataset.licence ? (
                <Button onClick={() => void release()} data-testid="make-release">
                  {t('releases.make')}
                </Button>
              ) : (
                <TextLink
                  to={`${paths.home}/${editorPageOf('SETTINGS')}`}
                  data-testid="choose-licence"
                >
                  {t('releases.chooseLicence')}
                </TextLink>
              )}
            </div>
            <ReleaseList
              releases={releases}
              action={(one) => (
                <div>
                  <Button
                    variant="text"
                    size="small"
                    color="error"
                    onClick={() => void takeBack(one)}
                    data-testid="withdraw-release"
                  >
                    {t('releases.withdraw')}
                    <Unseen>{one.name}</Unseen>
                  </Button>
                </div>
              )}
            />
          </>
        )}
      </Loaded>
    </PageSection>
  );
}
