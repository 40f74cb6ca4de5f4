import Button, { type ButtonProps } from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { LOCALES, type Language } from '@shared/languages';
import { otherLanguages } from '@shared/translations';
import { CONTENT } from '@shared/validation/content';
import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { LanguageMark } from '../../../lib/content/LanguageMark';
import { ReviewStatus } from '../../../lib/content/ReviewStatus';
import { useFormat } from '../../../lib/format';
import { langOfName, OWN_NAMES } from '../../../lib/language-names';
import { useLanguage } from '../../../lib/paths';
import { PublicationStatus } from '../../../ui/cells';
import { Facts } from '../../../ui/Facts';
import { Card, Row } from '../../../ui/layout';
import { Unseen } from '../../../ui/links';
import { color } from '../../../ui/theme/palettes';
import { useText } from '../../../ui/useText';
import type { EditedEntryFragment as Entry } from './Entries.generated';
import { storedTextOf, titleOf, translationOf, valuesOf } from './entry-values';
import { labelOf } from './EntryField';
import { factsOf, wordsOf } from './kinds';

/** Pulled out by their padding, so that their words line up with the text above. */
const BUTTONS = { gap: 0, mx: -1.5 };

/** An entry with no words is its facts, so they are shown in full. */
function EntryFacts({ entry }: { entry: Entry }): ReactNode {
  const t = useText();
  const format = useFormat();
  const facts = factsOf(entry.kind).map((name) => {
    const value = valuesOf(entry)[name] as string | number | null;
    const shown = typeof value === 'number' ? format.number(value) : value;
    return { label: t(labelOf(name)), value: shown ?? t('form.notSet') };
  });
  return <Facts facts={facts} />;
}

interface Props {
  entry: Entry;
  isFirst: boolean;
  isLast: boolean;
  onEdit: (language?: Language) => void;
  onMove: (direction: 'UP' | 'DOWN') => void;
  onReview: () => void;
  onWithdrawReview: () => void;
  onDelete: () => void;
}

export function EntryCard({ entry, isFirst, isLast, ...on }: Props): ReactNode {
  const t = useText();
  const { list, reviewer } = CONTENT[entry.kind];
  const title = titleOf(entry, useLanguage());
  const lang = langOfName(title.text, title.language);
  const hasWords = wordsOf(entry.kind).length > 0;

  const action = (testId: string, label: ReactNode, props: ButtonProps): ReactNode => (
    <Button key={testId} variant="text" size="small" data-testid={testId} {...props}>
      {label}
      <Unseen lang={lang}>{title.text}</Unseen>
    </Button>
  );
  // Never `disabled`, which would drop the focus as an entry reaches the end of the list.
  const move = (direction: 'UP' | 'DOWN', icon: ReactNode, isAtEnd: boolean): ReactNode =>
    action(
      `move-${direction}`,
      <>
        {icon}
        {t(`content.move.${direction}`)}
      </>,
      {
        'aria-disabled': isAtEnd,
        onClick: () => isAtEnd || on.onMove(direction),
      },
    );

  return (
    <Card as="li" sx={{ gap: 1, py: 2.5 }} data-testid="entry" data-slug={entry.slug}>
      {hasWords ? (
        <>
          <Row sx={{ justifyContent: 'space-between' }}>
            <Typography variant="h4" component="h2" lang={lang}>
              {title.text}
            </Typography>
            {!entry.published && <PublicationStatus published={false} />}
          </Row>
          <Row sx={BUTTONS}>
            {otherLanguages(storedTextOf(entry).originalLanguage).map((language) =>
              action(
                `edit-${language}`,
                <>
                  <span lang={LOCALES[language]}>{OWN_NAMES[language]}</span>
                  <LanguageMark state={translationOf(entry, language)?.status ?? 'MISSING'} />
                </>,
                { onClick: () => on.onEdit(language), sx: { color: color.text, fontWeight: 400 } },
              ),
            )}
          </Row>
        </>
      ) : (
        <EntryFacts entry={entry} />
      )}
      {reviewer && (
        <ReviewStatus
          reviews={entry.reviews}
          unreviewed={entry.kind === 'LEGAL_PAGE' ? 'review.needsLawyer' : 'review.none'}
        />
      )}
      <Row
        sx={{
          gap: '0 24px',
          mt: 1,
          mb: -1,
          pt: 1,
          borderTop: `1px solid ${color.line}`,
        }}
      >
        <Row sx={BUTTONS}>
          {action('edit', t('common.edit'), { onClick: () => on.onEdit() })}
          {reviewer && action('review', t('review.record'), { onClick: on.onReview })}
          {entry.reviews.length > 0 &&
            action('withdraw-review', t('review.withdraw'), { onClick: on.onWithdrawReview })}
        </Row>
        <Row sx={BUTTONS}>
          {list === 'ordered' && move('UP', <ArrowUp />, isFirst)}
          {list === 'ordered' && move('DOWN', <ArrowDown />, isLast)}
          {list !== 'fixed' &&
            action(
              'delete',
              <>
                <Trash2 />
                {t('common.delete')}
              </>,
              { color: 'error', onClick: on.onDelete },
            )}
        </Row>
      </Row>
    </Card>
  );
}
