import Button from '@mui/material/Button';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { Paged, usePaging, usePagingInAddress } from '../../../lib/api/paging';
import { useAction } from '../../../lib/api/useAction';
import { reload } from '../../../lib/api/useLiveRefresh';
import { useFormat } from '../../../lib/format';
import { useSearchFlag } from '../../../lib/useSearchParam';
import { TwoLines } from '../../../ui/cells';
import { Choice } from '../../../ui/Choice';
import { useConfirm } from '../../../ui/Confirm';
import { Dialog } from '../../../ui/Dialog';
import { EmailText } from '../../../ui/EmailText';
import { Facts } from '../../../ui/Facts';
import { focusAround } from '../../../ui/focus';
import { Card, Prose, Row } from '../../../ui/layout';
import { PageSection } from '../../../ui/Page';
import { color } from '../../../ui/theme/palettes';
import { useText } from '../../../ui/useText';
import { Messages } from '../Messages';
import {
  useCardReportCloseMutation,
  useCardReportMessagesQuery,
  useCardReportsQuery,
  useCardsToReviewQuery,
  type CardReportsQuery,
} from './Review.generated';
import { ReviewedCard } from './ReviewedCard';

type Report = CardReportsQuery['cardReports']['nodes'][number];

function ReportedConversation({
  report,
  onClose,
}: {
  report: Report;
  onClose: () => void;
}): ReactNode {
  const t = useText();
  const paging = usePaging(50);
  const query = useCardReportMessagesQuery({ variables: { id: report.id, ...paging.variables } });
  return (
    <Dialog wide title={t('review.read')} onClose={onClose}>
      <Loaded query={query} failure="meeting.loadFailed">
        {({ cardReportMessages }) => (
          <Messages
            page={cardReportMessages}
            paging={paging}
            names={{ own: report.reporter, other: report.reported }}
          />
        )}
      </Loaded>
    </Dialog>
  );
}

function OpenReport({ report, onChanged }: { report: Report; onChanged: () => void }): ReactNode {
  const t = useText();
  const act = useAction();
  const format = useFormat();
  const confirm = useConfirm();
  const [isReading, setReading] = useState(false);
  const [closeReport] = useCardReportCloseMutation();

  async function close(button: Element): Promise<void> {
    if (
      !(await confirm({
        title: t('review.close.question'),
        body: t('review.close.body'),
        action: t('review.close'),
      }))
    )
      return;
    setTimeout(() => focusAround(button));
    if (
      await act(closeReport({ variables: { id: report.id } }), {
        success: 'review.saved',
        failure: 'meeting.failed',
      })
    )
      onChanged();
  }

  return (
    <Card data-testid="open-report">
      <Facts
        facts={[
          {
            label: t('review.reporter'),
            value: (
              <TwoLines
                first={<EmailText>{report.reporter}</EmailText>}
                second={format.dateTime(report.createdAt)}
              />
            ),
          },
          { label: t('review.reported'), value: <EmailText>{report.reported}</EmailText> },
          {
            label: t('safety.reason'),
            value: <Prose sx={{ color: color.text }}>{report.reason}</Prose>,
            isLong: true,
          },
        ]}
      />
      <Row>
        <Button onClick={() => setReading(true)} data-testid="read">
          {t('review.read')}
        </Button>
        <Button
          onClick={({ currentTarget }) => void close(currentTarget)}
          data-testid="close-report"
        >
          {t('review.close')}
        </Button>
      </Row>
      {report.card ? (
        <ReviewedCard card={report.card} onChanged={onChanged} />
      ) : (
        <Prose>{t('review.left')}</Prose>
      )}
      {isReading && <ReportedConversation report={report} onClose={() => setReading(false)} />}
    </Card>
  );
}

export function Review(): ReactNode {
  const t = useText();
  const [showsAll, setShowsAll] = useSearchFlag('all');
  const onlyWaiting = !showsAll;
  const [cardPaging, reportPaging] = [
    usePagingInAddress('cards', 10, onlyWaiting),
    usePagingInAddress('reports', 10),
  ];
  const cards = useCardsToReviewQuery({ variables: { ...cardPaging.variables, onlyWaiting } });
  const reports = useCardReportsQuery({ variables: reportPaging.variables });
  const refresh = (): void => [cards, reports].forEach(reload);

  return (
    <>
      <PageSection title={t('review.reports')} lead={t('review.reports.lead')}>
        <Loaded query={reports} failure="meeting.loadFailed">
          {({ cardReports }) =>
            cardReports.totalCount === 0 ? (
              <Prose>{t('review.noReports')}</Prose>
            ) : (
              <Paged paging={reportPaging} page={cardReports} empty="">
                {(nodes) =>
                  nodes.map((report) => (
                    <OpenReport key={report.id} report={report} onChanged={refresh} />
                  ))
                }
              </Paged>
            )
          }
        </Loaded>
      </PageSection>
      <PageSection title={t('review.cards')} lead={t('review.cards.lead')} testId="cards">
        <Choice
          type="checkbox"
          name="onlyWaiting"
          checked={onlyWaiting}
          onChange={() => setShowsAll(!showsAll)}
        >
          {t('review.onlyWaiting')}
        </Choice>
        <Loaded query={cards} failure="meeting.loadFailed">
          {({ cardsToReview }) => (
            <Paged paging={cardPaging} page={cardsToReview} empty={t('review.noCards')}>
              {(nodes) =>
                nodes.map((card) => <ReviewedCard key={card.id} card={card} onChanged={refresh} />)
              }
            </Paged>
          )}
        </Loaded>
      </PageSection>
    </>
  );
}
