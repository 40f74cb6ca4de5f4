import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { useDelete } from '../../lib/api/editing';
import { Loaded } from '../../lib/api/Loaded';
import { Paged, usePagingInAddress } from '../../lib/api/paging';
import { reload, useLiveRefresh } from '../../lib/api/useLiveRefresh';
import { useFormat } from '../../lib/format';
import { langOf } from '../../lib/language-names';
import { RowActions } from '../../ui/cells';
import { Badge, Card, Prose, Row, SmallPrint } from '../../ui/layout';
import { standaloneLink } from '../../ui/links';
import { useText } from '../../ui/useText';
import {
  useContactMessageChangedSubscription,
  useContactMessageDeleteMutation,
  useInboxQuery,
} from './Contact.generated';

const PAGE_SIZE = 20;

/** An address may hold `?` and `&`, which a `mailto:` link would read as further headers. */
const mailto = (email: string): string =>
  `mailto:${email.split('@').map(encodeURIComponent).join('@')}`;

export function Inbox(): ReactNode {
  const t = useText();
  const format = useFormat();
  const paging = usePagingInAddress('page', PAGE_SIZE);
  const query = useInboxQuery({ variables: paging.variables });
  useContactMessageChangedSubscription(useLiveRefresh(query));
  const [deleteMessage] = useContactMessageDeleteMutation();
  const remove = useDelete(
    deleteMessage,
    { question: 'inbox.confirmDelete', success: 'inbox.deleted', failure: 'inbox.deleteFailed' },
    () => reload(query),
  );

  return (
    <Loaded query={query} failure="inbox.loadFailed">
      {({ contactMessages }) => (
        <Paged paging={paging} page={contactMessages} empty={t('inbox.empty')}>
          {(messages) => (
            <Stack component="ul" spacing={2.5} sx={{ p: 0 }}>
              {messages.map(({ id, name, email, topic, message, language, createdAt }) => (
                <Card as="li" key={id} data-testid="row">
                  <Row>
                    <Typography variant="h3" component="h2">
                      {name}
                    </Typography>
                    <Badge>{t(`contact.topic.${topic}`)}</Badge>
                    <SmallPrint>{format.dateTime(createdAt)}</SmallPrint>
                  </Row>
                  <Prose lang={langOf(language)} sx={{ color: 'text.primary' }}>
                    {message}
                  </Prose>
                  <Row sx={{ columnGap: 4 }}>
                    <Box
                      component="a"
                      href={mailto(email)}
                      sx={{ ...standaloneLink, overflowWrap: 'anywhere' }}
                    >
                      {t('inbox.reply', { email })}
                    </Box>
                    <RowActions name={name} onDelete={() => remove(id, name)} />
                  </Row>
                </Card>
              ))}
            </Stack>
          )}
        </Paged>
      )}
    </Loaded>
  );
}
