import type { ReactNode } from 'react';
import { Paged, type Paging } from '../../lib/api/paging';
import { useFormat } from '../../lib/format';
import { Card, Prose, SmallPrint } from '../../ui/layout';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';
import type { ShownMessagesFragment } from './Introductions.generated';

interface Props {
  page: ShownMessagesFragment;
  paging: Paging;
  names: { own: string; other: string };
}

/** Newest first, so that someone who magnifies finds the reply beside the box that she types in. */
export function Messages({ page, paging, names }: Props): ReactNode {
  const t = useText();
  const format = useFormat();
  return (
    <Paged paging={paging} page={page} empty={t('talk.empty')}>
      {(messages) =>
        messages.map(({ id, createdAt, isOwn, body }) => (
          <Card
            key={id}
            data-testid="message"
            sx={{
              gap: 0.5,
              p: 2,
              ...(isOwn
                ? { ml: '8%', background: 'none' }
                : { mr: '8%', borderColor: color.border }),
            }}
          >
            <SmallPrint>
              <strong>{isOwn ? names.own : names.other}</strong> · {format.dateTime(createdAt)}
            </SmallPrint>
            <Prose sx={{ color: color.text }}>{body}</Prose>
          </Card>
        ))
      }
    </Paged>
  );
}
