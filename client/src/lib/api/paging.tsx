import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Row, SmallPrint } from '../../ui/layout';
import { Empty } from '../../ui/states';
import { useText } from '../../ui/useText';
import { useSearchParam } from '../useSearchParam';

export interface Paging {
  /** For the query. */
  variables: { first: number; after: string | null };
  /** The cursors that led here, one for each earlier page. */
  trail: string[];
  setTrail: (trail: string[]) => void;
}

/** Goes back to the first page whenever the criteria (search, filter, order) change. */
export function usePaging(first: number, ...criteria: unknown[]): Paging {
  const key = JSON.stringify(criteria);
  const [state, setState] = useState({ key, trail: [] as string[] });
  if (state.key !== key) setState({ key, trail: [] });
  const trail = state.key === key ? state.trail : [];
  return {
    variables: { first, after: trail.at(-1) ?? null },
    trail,
    setTrail: (next) => setState({ key, trail: next }),
  };
}

/** Of the earlier pages, an address holds this many. Before those, "Previous" leads to the first. */
const CURSORS_IN_ADDRESS = 8;

/** The same, with the page in the address under `name`. With none, as during a personal search, it is not. */
export function usePagingInAddress(
  name: string | null,
  first: number,
  ...criteria: unknown[]
): Paging {
  const inMemory = usePaging(first, ...criteria);
  const [text, setText] = useSearchParam(name ?? 'page');
  const key = JSON.stringify(criteria);
  const [pagedKey, setPagedKey] = useState(key);
  const isStale = pagedKey !== key;
  if (isStale && !text) setPagedKey(key);
  useEffect(() => {
    if (isStale) setText('');
  }, [isStale, setText]);
  if (!name) return inMemory;

  // Each cursor ends with `~`, so a link that was cut short opens an earlier page.
  const trail = isStale ? [] : text.split('~').slice(0, -1);
  return {
    variables: { first, after: trail.at(-1) || null },
    trail,
    setTrail: (next) =>
      setText(
        next.at(-1)
          ? next
              .map((cursor, at) => (at < next.length - CURSORS_IN_ADDRESS ? '~' : `${cursor}~`))
              .join('')
          : '',
      ),
  };
}

interface Props<Node> {
  paging: Paging;
  page: {
    nodes: Node[];
    totalCount: number;
    pageInfo: { hasNextPage: boolean; endCursor: string | null };
  };
  empty: string;
  children: (nodes: Node[]) => ReactNode;
}

/** One page of a list, with its empty state, its count and the way to its neighbours. */
export function Paged<Node>({ paging, page, empty, children }: Props<Node>): ReactNode {
  const t = useText();
  const top = useRef<HTMLElement>(null);
  const { trail, setTrail, variables } = paging;
  const { nodes, totalCount, pageInfo } = page;

  // The last row of a later page was deleted.
  const isStranded = nodes.length === 0 && totalCount > 0 && trail.length > 0;
  useEffect(() => {
    if (isStranded) setTrail([]);
  }, [isStranded, setTrail]);

  if (nodes.length === 0) return <Empty>{empty}</Empty>;

  const skipped = trail.length * variables.first;
  const next = pageInfo.hasNextPage && pageInfo.endCursor !== variables.after && pageInfo.endCursor;
  function turnTo(cursors: string[]): void {
    setTrail(cursors);
    top.current?.focus({ preventScroll: true });
    top.current?.scrollIntoView();
  }

  return (
    <Stack component="section" ref={top} tabIndex={-1} spacing={2}>
      <SmallPrint role="status" data-testid="count" data-total={totalCount}>
        {t('paging.range', { from: skipped + 1, to: skipped + nodes.length, total: totalCount })}
      </SmallPrint>
      {children(nodes)}
      {(trail.length > 0 || next) && (
        <Row sx={{ justifyContent: 'space-between', '& :disabled': { visibility: 'hidden' } }}>
          <Button
            disabled={trail.length === 0}
            onClick={() => turnTo(trail.slice(0, -1))}
            data-testid="previous-page"
          >
            <ChevronLeft />
            {t('paging.previous')}
          </Button>
          <Button
            disabled={!next}
            onClick={() => next && turnTo([...trail, next])}
            data-testid="next-page"
          >
            {t('paging.next')}
            <ChevronRight />
          </Button>
        </Row>
      )}
    </Stack>
  );
}
