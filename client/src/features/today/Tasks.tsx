import Box from '@mui/material/Box';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { useLiveRefresh } from '../../lib/api/useLiveRefresh';
import { usePaths } from '../../lib/paths';
import { Card, Prose, Row } from '../../ui/layout';
import { LinkButton, Unseen } from '../../ui/links';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';
import { useAdminTasksChangedSubscription, useAdminTasksQuery } from './Today.generated';

/** The server words each line, so a feature that adds one needs nothing here. */
export function Tasks(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const query = useAdminTasksQuery();
  useAdminTasksChangedSubscription(useLiveRefresh(query));
  return (
    <Card as="section" sx={{ gap: 1 }} data-testid="today">
      <Typography variant="h3" component="h2">
        {t('today.title')}
      </Typography>
      <Loaded query={query} failure="today.loadFailed">
        {({ adminTasks }) =>
          adminTasks.length === 0 ? (
            <Prose>{t('today.none')}</Prose>
          ) : (
            <Box
              component="ul"
              sx={{ p: 0, '& li + li': { borderTop: `1px solid ${color.line}` } }}
            >
              {adminTasks.map(({ name, count, title, action, page }) => (
                <Row
                  as="li"
                  key={name + page}
                  data-testid={`task-${name}`}
                  data-count={count}
                  sx={{ justifyContent: 'space-between', py: 1.25 }}
                >
                  <Box component="span" sx={{ flex: '1 1 16rem', overflowWrap: 'anywhere' }}>
                    {title}
                  </Box>
                  <LinkButton to={`${paths.home}/${page}`} size="small">
                    {action}
                    <Unseen>{title}</Unseen>
                  </LinkButton>
                </Row>
              ))}
            </Box>
          )
        }
      </Loaded>
    </Card>
  );
}
