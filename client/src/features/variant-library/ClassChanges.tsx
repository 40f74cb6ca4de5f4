import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { urlOfReference } from '@shared/variant-sources';
import { useFormat } from '../../lib/format';
import { Facts } from '../../ui/Facts';
import { Card } from '../../ui/layout';
import { NewTabLink } from '../../ui/links';
import { PathogenicityLabel } from '../../ui/PathogenicityLabel';
import { useText } from '../../ui/useText';
import type { ShownClassChangeFragment } from './ClassChanges.generated';
import { useClassDate } from './Classification';
import { VariantLink } from './VariantLink';

interface Props {
  changes: ShownClassChangeFragment[];
  /** For a list that is about several variants. */
  isNamed?: boolean;
}

/** What changed, when, and on whose word. It draws no conclusion. */
export function ClassChanges({ changes, isNamed }: Props): ReactNode {
  const t = useText();
  const format = useFormat();
  const dateOf = useClassDate();
  return (
    <Stack component="ol" spacing={2} sx={{ p: 0 }}>
      {changes.map((change) => {
        const { id, previous, pathogenicity, sourceType, sourceReference } = change;
        const url = urlOfReference(sourceReference);
        return (
          <Card
            as="li"
            key={id}
            data-testid="class-change"
            sx={{ gap: 1, overflowWrap: 'anywhere' }}
          >
            {isNamed && (
              <div>
                <VariantLink id={change.variantId} cdnaChange={change.cdnaChange} />
              </div>
            )}
            <strong>
              {t(previous ? 'classChange.changed' : 'classChange.entered', {
                date: format.calendarDate(change.createdAt.slice(0, 10)),
              })}
            </strong>
            <Facts
              facts={[
                ...(previous
                  ? [
                      {
                        label: t('classChange.before'),
                        value: <PathogenicityLabel value={previous} />,
                      },
                    ]
                  : []),
                {
                  label: t(previous ? 'classChange.after' : 'classChange.class'),
                  value: <PathogenicityLabel value={pathogenicity} />,
                },
                {
                  label: t('variantLibrary.source'),
                  value: (
                    <>
                      {url ? (
                        <NewTabLink href={url}>{sourceType}</NewTabLink>
                      ) : (
                        [sourceType, sourceReference].filter(Boolean).join(', ')
                      )}
                      {` (${dateOf(change.classifiedAsOf)})`}
                    </>
                  ),
                },
              ]}
            />
          </Card>
        );
      })}
    </Stack>
  );
}
