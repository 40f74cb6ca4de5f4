import { useApolloClient } from '@apollo/client/react';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { MOST_AT_ONCE, PATHOGENICITIES } from '@shared/validation/gene-variant';
import type { ReactNode } from 'react';
import type { GeneVariantFilter } from '../../lib/api/schema.generated';
import { useAction } from '../../lib/api/useAction';
import { useFormat } from '../../lib/format';
import { useConfirm } from '../../ui/Confirm';
import { Row, SmallPrint } from '../../ui/layout';
import { PathogenicityLabel } from '../../ui/PathogenicityLabel';
import { useToast } from '../../ui/Toasts';
import { useText } from '../../ui/useText';
import {
  GeneVariantsToSelectDocument,
  useGeneVariantsPublishMutation,
  useGeneVariantsWithdrawMutation,
  type SelectedVariantFragment,
} from './Selection.generated';

export type Selected = SelectedVariantFragment;

function ByClass({ variants }: { variants: Selected[] }): ReactNode {
  const format = useFormat();
  const groups = PATHOGENICITIES.map((value) => ({
    value,
    names: variants.filter((it) => it.pathogenicity === value).map((it) => it.cdnaChange),
  })).filter(({ names }) => names.length > 0);
  return (
    <Stack component="ul" spacing={2} sx={{ p: 0, listStyle: 'none' }} data-testid="classes">
      {groups.map(({ value, names }) => (
        <li key={value}>
          <Row>
            <PathogenicityLabel value={value} />
            <strong>{format.number(names.length)}</strong>
          </Row>
          <SmallPrint translate="no" sx={{ overflowWrap: 'anywhere' }}>
            {names.join(', ')}
          </SmallPrint>
        </li>
      ))}
    </Stack>
  );
}

interface Props {
  selected: Selected[];
  /** Those of the list, on all its pages. */
  filter: GeneVariantFilter;
  total: number;
  onChange: (selected: Selected[]) => void;
  onSaved: () => void;
}

/** Publishes or withdraws many variants, after one look at their classes. */
export function Selection({ selected, filter, total, onChange, onSaved }: Props): ReactNode {
  const t = useText();
  const act = useAction();
  const toast = useToast();
  const confirm = useConfirm();
  const client = useApolloClient();
  const [publish] = useGeneVariantsPublishMutation();
  const [withdraw] = useGeneVariantsWithdrawMutation();

  function selectAll(): void {
    const variables = { filter, first: MOST_AT_ONCE };
    client.query({ query: GeneVariantsToSelectDocument, variables, fetchPolicy: 'no-cache' }).then(
      ({ data }) => onChange(data?.allGeneVariants.nodes ?? []),
      () => toast.error(t('variants.loadFailed')),
    );
  }

  async function apply(deed: 'publish' | 'withdraw', variants: Selected[]): Promise<void> {
    const title = t(`curation.${deed}`, { count: variants.length });
    const details = <ByClass variants={variants} />;
    if (!(await confirm({ title, body: t(`curation.${deed}.body`), details, action: title })))
      return;
    const ids = variants.map(({ id }) => id);
    const expectedVersions = variants.map(({ version }) => version);
    const request =
      deed === 'publish'
        ? publish({ variables: { ids, expectedVersions } })
        : withdraw({ variables: { ids } });
    if (await act(request, { success: `curation.${deed}.done`, failure: 'variants.saveFailed' }))
      onChange([]);
    onSaved();
  }

  const drafts = selected.filter(({ published }) => !published);
  const shown = selected.filter(({ published }) => published);
  return (
    <Row data-testid="selection">
      <Button
        variant="text"
        onClick={selected.length > 0 ? () => onChange([]) : selectAll}
        data-testid="select-all"
      >
        {selected.length > 0
          ? t('curation.select.none')
          : t(total > MOST_AT_ONCE ? 'curation.select.first' : 'curation.select.all', {
              count: Math.min(total, MOST_AT_ONCE),
            })}
      </Button>
      <span role="status">
        {selected.length > 0 && t('curation.selected', { count: selected.length })}
      </span>
      {drafts.length > 0 && (
        <Button
          variant="contained"
          onClick={() => void apply('publish', drafts)}
          data-testid="publish-selected"
        >
          {t('curation.publish', { count: drafts.length })}
        </Button>
      )}
      {shown.length > 0 && (
        <Button onClick={() => void apply('withdraw', shown)} data-testid="withdraw-selected">
          {t('curation.withdraw', { count: shown.length })}
        </Button>
      )}
    </Row>
  );
}
