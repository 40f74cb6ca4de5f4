import Button, { type ButtonProps } from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { DEFAULT_LANGUAGE, LOCALES } from '@shared/languages';
import { isDueForReview } from '@shared/research';
import { otherLanguages } from '@shared/translations';
import { CONTENT } from '@shared/validation/content';
import { ArrowDown, ArrowUp, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { LanguageMark } from '../../../lib/content/LanguageMark';
import { MembersOnly } from '../../../lib/content/PostCard';
import { useFormat } from '../../../lib/format';
import { langOfName, OWN_NAMES } from '../../../lib/language-names';
import { usePaths } from '../../../lib/paths';
import { useSession } from '../../../lib/session/SessionProvider';
import { PublicationStatus } from '../../../ui/cells';
import { Facts } from '../../../ui/Facts';
import { Card, Row, SmallPrint } from '../../../ui/layout';
import { TextLink, Unseen } from '../../../ui/links';
import { Notice } from '../../../ui/Notice';
import { color } from '../../../ui/theme/palettes';
import { useText } from '../../../ui/useText';
import type { EditedEntryFragment as Entry } from './Entries.generated';
import { reviewerOfEntry, storedTextOf, translationOf, valuesOf } from './entry-values';
import { labelOf } from './EntryField';
import { factsOf, wordsOf } from './kinds';
import { ReviewStatus } from './ReviewStatus';
import type { EntryActions } from './useEntryActions';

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

/** A published page's address is a link to it. */
function Address({ entry: { kind, slug, published } }: { entry: Entry }): ReactNode {
  const path = CONTENT[kind].publicPath?.(slug);
  const { home } = usePaths();
  return (
    <SmallPrint translate="no" lang="en" sx={{ overflowWrap: 'anywhere' }} data-testid="address">
      {path && published ? <TextLink to={home + path}>{home + path}</TextLink> : slug}
    </SmallPrint>
  );
}

interface Props {
  entry: Entry;
  actions: EntryActions;
  extra?: ReactNode;
  /** Which ways it can go, in a list that she orders. */
  moves: Record<'UP' | 'DOWN', boolean> | false;
}

export function EntryCard({ entry, actions, extra, moves }: Props): ReactNode {
  const t = useText();
  const isAdmin = useSession().can('MANAGE_CONTENT');
  const format = useFormat();
  const { list, standsAlone } = CONTENT[entry.kind];
  const reviewer = reviewerOfEntry(entry);
  const title = entry.name;
  const lang = langOfName(title.text, title.language ?? DEFAULT_LANGUAGE);
  const hasWords = wordsOf(entry.kind).length > 0;

  const action = (testId: string, label: ReactNode, props: ButtonProps): ReactNode => (
    <Button key={testId} variant="text" size="small" data-testid={testId} {...props}>
      {label}
      <Unseen lang={lang}>{title.text}</Unseen>
    </Button>
  );
  // Never `disabled`, which would drop the focus as an entry reaches the end of the list.
  const move = (direction: 'UP' | 'DOWN', icon: ReactNode): ReactNode =>
    moves &&
    action(
      `move-${direction}`,
      <>
        {icon}
        {t(`content.move.${direction}`)}
      </>,
      {
        'aria-disabled': !moves[direction],
        onClick: () => moves[direction] && void actions.move(entry, direction),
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
            {valuesOf(entry).membersOnly === true && <MembersOnly />}
            {!entry.published && <PublicationStatus published={false} />}
          </Row>
          {standsAlone && <Address entry={entry} />}
          <Row sx={BUTTONS}>
            {otherLanguages(storedTextOf(entry).originalLanguage).map((language) =>
              action(
                `edit-${language}`,
                <>
                  <span lang={LOCALES[language]}>{OWN_NAMES[language]}</span>
                  <LanguageMark state={translationOf(entry, language)?.status ?? 'MISSING'} />
                </>,
                {
                  onClick: () => actions.edit(entry, language),
                  sx: { color: color.text, fontWeight: 400 },
                },
              ),
            )}
          </Row>
        </>
      ) : (
        <EntryFacts entry={entry} />
      )}
      {extra}
      {isAdmin && entry.published && isDueForReview(valuesOf(entry).checkedOn, new Date()) && (
        <Notice
          heading={t('content.due', {
            date: format.calendarDate(valuesOf(entry).checkedOn as string),
          })}
        >
          <p>{t('content.due.body')}</p>
          <div>
            {action('still-true', t('content.stillTrue'), {
              variant: 'outlined',
              onClick: () => void actions.renew(entry),
            })}
          </div>
        </Notice>
      )}
      {entry.correction && (
        <Notice heading={t('content.correction.waiting')}>
          <div>
            {action('correction', t('content.correction.compare'), {
              variant: 'outlined',
              onClick: () => actions.showCorrection(entry),
            })}
          </div>
        </Notice>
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
          {action('edit', t('common.edit'), { onClick: () => actions.edit(entry) })}
          {isAdmin &&
            action('history', t('history.open'), { onClick: () => actions.showHistory(entry) })}
          {isAdmin &&
            reviewer &&
            action('review', t('review.record'), { onClick: () => actions.review([entry]) })}
          {isAdmin &&
            entry.reviews.length > 0 &&
            action('withdraw-review', t('review.withdraw'), {
              onClick: () => void actions.withdrawReview(entry),
            })}
        </Row>
        <Row sx={BUTTONS}>
          {move('UP', <ArrowUp />)}
          {move('DOWN', <ArrowDown />)}
          {list !== 'fixed' &&
            action(
              'delete',
              <>
                <Trash2 />
                {t('common.delete')}
              </>,
              { color: 'error', onClick: () => actions.remove(entry) },
            )}
        </Row>
      </Row>
    </Card>
  );
}
