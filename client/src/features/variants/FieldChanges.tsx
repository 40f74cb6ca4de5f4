import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { SmallPrint, TERM } from '../../ui/layout';
import { useText, type MessageId, type Translate } from '../../ui/useText';
import { WithNames } from '../../ui/WithNames';

const LABELS: Record<string, MessageId | undefined> = {
  tags: 'field.tags',
  published: 'common.status',
};

export const fieldLabel = (t: Translate, field: string): string =>
  t(LABELS[field] ?? (`variant.${field}` as MessageId));

/** A field's value as the form shows it. */
export function fieldValue(t: Translate, field: string, value: string | null): string {
  if (value === null) return t('common.none');
  if (field === 'published') return t(value === 'true' ? 'common.published' : 'common.draft');
  return field === 'pathogenicity' || field === 'mutationType'
    ? t(`${field}.${value}` as MessageId)
    : value;
}

/** Labelled values, side by side where there is room. */
export function FieldList({
  items,
}: {
  items: { field: string; content: ReactNode }[];
}): ReactNode {
  const t = useText();
  return (
    <Box component="dl" sx={{ display: 'grid', gap: 1, width: '100%', overflowWrap: 'anywhere' }}>
      {items.map(({ field, content }) => (
        <Box
          key={field}
          data-field={field}
          sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'baseline', columnGap: 2 }}
        >
          <Box component="dt" sx={{ ...TERM, flex: '0 1 15rem' }}>
            {fieldLabel(t, field)}
          </Box>
          <Box component="dd" sx={{ flex: '1 1 12rem', minWidth: 0, whiteSpace: 'pre-line' }}>
            <WithNames>{content}</WithNames>{' '}
          </Box>
        </Box>
      ))}
    </Box>
  );
}

interface Change {
  field: string;
  before: string | null;
  after: string | null;
}

export function FieldChanges({ changes }: { changes: Change[] }): ReactNode {
  const t = useText();
  const isClass = ({ field }: Change): number => Number(field === 'pathogenicity');
  const classFirst = [...changes].sort((one, other) => isClass(other) - isClass(one));
  const items = classFirst.map(({ field, before, after }) => ({
    field,
    content: (
      <>
        <span lang={field === 'sourceDescription' ? 'en' : undefined}>
          <WithNames>{fieldValue(t, field, after)}</WithNames>
        </span>
        {before !== null && (
          <SmallPrint>
            <WithNames>
              {t('curation.history.was', { value: fieldValue(t, field, before) })}
            </WithNames>
          </SmallPrint>
        )}
      </>
    ),
  }));
  return items.length > 0 && <FieldList items={items} />;
}
