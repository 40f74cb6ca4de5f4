import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { useState, type ReactNode } from 'react';
import { FINDING_KINDS, type FindingKind } from '@shared/watch';
import { Loaded } from '../../lib/api/Loaded';
import { Paged, usePagingInAddress } from '../../lib/api/paging';
import { useAction } from '../../lib/api/useAction';
import { reload, useLiveRefresh } from '../../lib/api/useLiveRefresh';
import { useSearchParam, useSetSearchParams } from '../../lib/useSearchParam';
import { useConfirm } from '../../ui/Confirm';
import { Filter } from '../../ui/Filter';
import { focusAround } from '../../ui/focus';
import { Labelled } from '../../ui/Labelled';
import { Prose, Row, Toolbar } from '../../ui/layout';
import { Unseen } from '../../ui/links';
import { PageSection } from '../../ui/Page';
import { SearchField } from '../../ui/SearchField';
import { Select } from '../../ui/Select';
import { Empty } from '../../ui/states';
import { useText } from '../../ui/useText';
import { categoryName, ProposalCard } from './ProposalCard';
import {
  useWatchChangedSubscription,
  useWatchProposalsAcceptMutation,
  useWatchProposalsDismissMutation,
  useWatchProposalsQuery,
  useWatchTalliesQuery,
  type ProposalFragment,
  type WatchTalliesQuery,
} from './Watch.generated';

const PAGE_SIZE = 20;

type Deed = 'publish' | 'draft' | 'apply' | 'dismiss';

const DEEDS: Record<FindingKind, Deed[]> = {
  CLASS_CHANGE: ['apply', 'dismiss'],
  NEW_VARIANT: ['publish', 'draft', 'dismiss'],
  NEW_TRIAL: ['publish', 'draft', 'dismiss'],
  TRIAL_CHANGE: ['apply', 'dismiss'],
  NEW_PAPER: ['dismiss'],
  SAME_CLASS: ['apply', 'dismiss'],
  NOT_TAKEN: ['dismiss'],
};

/** The editor for a new paper, which belongs to another feature. */
export type PaperEditor = (props: {
  facts: object;
  onClose: () => void;
  onSaved: () => void;
}) => ReactNode;

interface Props {
  tallies: WatchTalliesQuery['watchTallies'];
  paperEditor: PaperEditor;
  onChange: () => void;
}

function ProposalList({ tallies, paperEditor, onChange }: Props): ReactNode {
  const t = useText();
  const act = useAction();
  const confirm = useConfirm();
  const setParams = useSetSearchParams();
  const [wantedKind] = useSearchParam('kind');
  const [category, setCategory] = useSearchParam('category');
  const [search, setSearch] = useSearchParam('search');
  const [writing, setWriting] = useState<ProposalFragment | null>(null);

  const countOf = (kind: string): number =>
    tallies.reduce((sum, it) => sum + (it.kind === kind ? it.count : 0), 0);
  // The list that she has just emptied stays, so that a second tap cannot land on another.
  const [first] = useState(FINDING_KINDS.find(countOf)!);
  const kind = FINDING_KINDS.find((known) => known === wantedKind) ?? first;
  const filter = { kind, category, search };
  const paging = usePagingInAddress('page', PAGE_SIZE, filter);
  const query = useWatchProposalsQuery({ variables: { ...filter, ...paging.variables } });
  useWatchChangedSubscription(useLiveRefresh(query));
  const [accept] = useWatchProposalsAcceptMutation();
  const [dismiss] = useWatchProposalsDismissMutation();

  async function settle(deed: Deed, ids: string[]): Promise<void> {
    const request =
      deed === 'dismiss'
        ? dismiss({ variables: { ids } })
        : accept({ variables: { ids, publish: deed === 'publish' } });
    await act(request, { success: `watch.${deed}.done`, failure: 'watch.failed' });
    reload(query);
    onChange();
  }

  async function ask(deed: Deed, ids: string[], title: string): Promise<void> {
    const button = document.activeElement;
    if (!(await confirm({ title, body: t(`watch.${deed}.body`), action: t(`watch.${deed}`) })))
      return;
    setTimeout(() => focusAround(button));
    await settle(deed, ids);
  }

  const buttonsOf = (proposal: ProposalFragment): ReactNode => (
    <>
      {proposal.kind === 'NEW_PAPER' && proposal.values && (
        <Button size="small" onClick={() => setWriting(proposal)} data-testid="write-summary">
          {t('watch.writeSummary')}
          <Unseen lang="en">{proposal.title}</Unseen>
        </Button>
      )}
      {DEEDS[proposal.kind].map((deed) => (
        <Button
          key={deed}
          size="small"
          variant={deed === 'dismiss' ? 'text' : undefined}
          onClick={() => void ask(deed, [proposal.id], proposal.title)}
          data-testid={deed}
        >
          {t(`watch.${deed}`)}
          <Unseen lang="en">{proposal.title}</Unseen>
        </Button>
      ))}
    </>
  );

  const ids = query.data?.ids ?? [];
  const categories = tallies.filter((it) => it.kind === kind && it.category);
  return (
    <>
      <Toolbar>
        <Labelled id="proposal-kind" label={t('watch.kind')}>
          <Select
            id="proposal-kind"
            name="kind"
            value={kind}
            onChange={(next) => setParams({ kind: next, category: '' })}
            options={FINDING_KINDS.map((value) => ({
              value,
              label: `${t(`watch.kind.${value}`)} (${countOf(value)})`,
            }))}
          />
        </Labelled>
        <Filter
          name="category"
          label={t('watch.category')}
          all={t('watch.category.all')}
          value={category}
          onChange={setCategory}
          options={[
            ...categories.map((it) => ({
              value: it.category!,
              label: `${categoryName(t, it.category!)} (${it.count})`,
            })),
            ...(category && !categories.some((it) => it.category === category)
              ? [{ value: category, label: t('watch.category.done') }]
              : []),
          ]}
        />
        <SearchField label={t('watch.search')} initial={search} onSearch={setSearch} />
      </Toolbar>
      <Prose>{t(`watch.kind.${kind}.lead`)}</Prose>
      {ids.length > 1 && (
        <Row data-testid="together">
          <strong>{t('watch.together', { count: ids.length })}</strong>
          {DEEDS[kind].map((deed) => (
            <Button
              key={deed}
              onClick={() =>
                void ask(
                  deed,
                  ids,
                  t('watch.together.question', {
                    list: t(`watch.kind.${kind}`),
                    count: ids.length,
                  }),
                )
              }
              data-testid={`${deed}-all`}
            >
              {t(`watch.${deed}`)}
            </Button>
          ))}
        </Row>
      )}
      <Loaded query={query} failure="content.loadFailed">
        {({ watchProposals: page }) => (
          <Paged paging={paging} page={page} empty={t('watch.empty')}>
            {(proposals) => (
              <Stack component="ul" spacing={2} sx={{ p: 0 }}>
                {proposals.map((proposal) => (
                  <ProposalCard key={proposal.id} proposal={proposal}>
                    {buttonsOf(proposal)}
                  </ProposalCard>
                ))}
              </Stack>
            )}
          </Paged>
        )}
      </Loaded>
      {writing &&
        paperEditor({
          facts: writing.values as object,
          onClose: () => setWriting(null),
          onSaved: () => void settle('apply', [writing.id]),
        })}
    </>
  );
}

export function Proposals({ paperEditor }: Pick<Props, 'paperEditor'>): ReactNode {
  const t = useText();
  const query = useWatchTalliesQuery();
  useWatchChangedSubscription(useLiveRefresh(query));
  return (
    <PageSection title={t('watch.proposals')} testId="proposals">
      <Loaded quiet query={query} failure="content.loadFailed">
        {({ watchTallies: tallies }) =>
          tallies.length === 0 ? (
            <Empty>{t('watch.empty')}</Empty>
          ) : (
            <ProposalList
              tallies={tallies}
              paperEditor={paperEditor}
              onChange={() => reload(query)}
            />
          )
        }
      </Loaded>
    </PageSection>
  );
}
