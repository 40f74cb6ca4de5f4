import Box from '@mui/material/Box';
import type { ReactNode } from 'react';
import { langOf, nameOf } from '../language-names';
import { Prose, SmallPrint, TERM } from '../../ui/layout';
import { useText, type MessageId } from '../../ui/useText';
import type { ShownChangeFragment } from './Content.generated';
import { differenceOf, type Piece } from './difference';

/** By weight and line, as most of our readers cannot rely on colour. */
const MARKS = {
  '& ins': { fontWeight: 600, textDecorationThickness: 2, textUnderlineOffset: '0.2em' },
  '& del': { fontWeight: 600 },
};

function Side(props: {
  label: string;
  pieces: Piece[];
  Mark: 'ins' | 'del';
  lang?: string;
}): ReactNode {
  const { label, pieces, Mark, lang } = props;
  if (pieces.length === 0) return null;
  return (
    <Box sx={{ mt: 0.5 }} data-testid={Mark}>
      <SmallPrint>{label}</SmallPrint>
      <Prose lang={lang} sx={{ ...MARKS, color: 'text.primary', overflowWrap: 'anywhere' }}>
        {pieces.map(({ text, isChanged }, at) => (isChanged ? <Mark key={at}>{text}</Mark> : text))}
      </Prose>
    </Box>
  );
}

type Change = Omit<ShownChangeFragment, '__typename'>;

interface Props {
  changes: Change[];
  labelOf: (field: string) => MessageId;
  /** What the two sides are called. */
  labels: { old: string; now: string };
}

export function Changes({ changes, labelOf, labels }: Props): ReactNode {
  const t = useText();
  function shown({ field }: Change, value: string | null): string {
    if (value === 'true' || value === 'false') return t(`history.${value}`);
    return value && field === 'originalLanguage' ? nameOf(value) : (value ?? '');
  }

  return (
    <Box component="dl" sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 2 }}>
      {changes.map((change) => {
        const { field, language, before, after } = change;
        const { old, now } = differenceOf(shown(change, before), shown(change, after));
        const label = t(labelOf(field));
        return (
          <div key={`${language}.${field}`} data-field={field}>
            <Box component="dt" sx={TERM}>
              {language ? t('history.field', { label, language: nameOf(language) }) : label}
            </Box>
            <dd>
              <Side label={labels.old} pieces={old} Mark="del" lang={langOf(language)} />
              <Side label={labels.now} pieces={now} Mark="ins" lang={langOf(language)} />
            </dd>
          </div>
        );
      })}
    </Box>
  );
}
