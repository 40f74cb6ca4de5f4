import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { useContentRefresh } from '../../../lib/content/useContentRefresh';
import { usePaths } from '../../../lib/paths';
import { Badge, Card, Columns, Row, SmallPrint } from '../../../ui/layout';
import { TextLink } from '../../../ui/links';
import { PageSection } from '../../../ui/Page';
import { useText } from '../../../ui/useText';
import { useContentTasksQuery, type ContentTasksQuery } from './Entries.generated';
import { editorPath, PLACES } from './kinds';

function KindCard({ kind, ...counts }: ContentTasksQuery['contentTasks'][number]): ReactNode {
  const t = useText();
  const paths = usePaths();
  const tasks = [
    ['corrections', counts.corrections],
    ['drafts', counts.drafts],
    ['translations', counts.translations],
    [kind === 'LEGAL_PAGE' ? 'lawyer' : 'clinician', counts.reviews],
  ] as const;
  return (
    <Card as="li" sx={{ gap: 1, py: 2 }} data-testid={`kind-${kind}`}>
      <Typography variant="h4" component="h3">
        <TextLink to={editorPath(paths, kind)}>{t(`content.kind.${kind}`)}</TextLink>
      </Typography>
      <SmallPrint sx={{ flexGrow: 1 }}>{t(`content.kind.${kind}.lead`)}</SmallPrint>
      <Row sx={{ gap: 1 }}>
        {tasks.map(
          ([task, count]) =>
            count > 0 && (
              <Badge key={task} data-testid={`task-${task}`}>
                {t(`content.task.${task}`, { count })}
              </Badge>
            ),
        )}
      </Row>
    </Card>
  );
}

/** All that she can edit, and what is waiting for her in each list. */
export function ContentOverview(): ReactNode {
  const t = useText();
  const query = useContentTasksQuery();
  useContentRefresh(query);
  return (
    <Loaded query={query} failure="content.loadFailed">
      {({ contentTasks }) =>
        (Object.keys(PLACES) as (keyof typeof PLACES)[]).map((place) => (
          <PageSection key={place} title={t(`content.place.${place}`)}>
            <Columns as="ul" min={18} fill>
              {PLACES[place].map((kind) => (
                <KindCard key={kind} {...contentTasks.find((tasks) => tasks.kind === kind)!} />
              ))}
            </Columns>
          </PageSection>
        ))
      }
    </Loaded>
  );
}
