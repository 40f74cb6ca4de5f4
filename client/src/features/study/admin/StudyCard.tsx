import Button from '@mui/material/Button';
import Typography from '@mui/material/Typography';
import { localize } from '@shared/translations';
import { Send } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useDelete } from '../../../lib/api/editing';
import { useAction } from '../../../lib/api/useAction';
import { TranslationMarks } from '../../../lib/content/TranslationMarks';
import { useFormat } from '../../../lib/format';
import { multilingualOf } from '../../../lib/forms/translated-values';
import { langOf } from '../../../lib/language-names';
import { useLanguage } from '../../../lib/paths';
import { useCountryName } from '../../../lib/useCountryName';
import { RowActions } from '../../../ui/cells';
import { useConfirm } from '../../../ui/Confirm';
import { Facts } from '../../../ui/Facts';
import { focusAround } from '../../../ui/focus';
import { Card, Row } from '../../../ui/layout';
import { Unseen } from '../../../ui/links';
import { Notice } from '../../../ui/Notice';
import { useText } from '../../../ui/useText';
import { stepName } from './acuity-steps';
import { ExportDiaries } from './ExportDiaries';
import { InterestDialog } from './InterestDialog';
import {
  useStudyCloseMutation,
  useStudyDeleteMutation,
  useStudySendMutation,
  type EditableStudyFragment,
} from './Studies.generated';

function StudyFacts({ study }: { study: EditableStudyFragment }): ReactNode {
  const t = useText();
  const format = useFormat();
  const nameOf = useCountryName();
  const { countries, bornFrom, bornTo, sentAt, audience } = study;
  const criteria = [
    countries.map(nameOf).join(', '),
    bornFrom && `${t('studies.bornFrom')}: ${bornFrom}`,
    bornTo && `${t('studies.bornTo')}: ${bornTo}`,
    ...(['ageFrom', 'ageTo'] as const).map(
      (name) => study[name] !== null && `${t(`studies.${name}`)}: ${study[name]}`,
    ),
    ...(['acuityFrom', 'acuityTo'] as const).map(
      (name) => study[name] && `${t(`studies.${name}`)}: ${stepName(format, study[name])}`,
    ),
    study.confirmedOnly && t('studies.confirmedOnly'),
  ].filter(Boolean);
  const counts = ['invited', 'interested', 'declined', 'diaries'] as const;
  const answers = counts
    .filter((name) => name !== 'diaries' || study.asksForDiaries)
    .map((name) => ({
      label: t(`studies.count.${name}`),
      value: format.number(audience[name]),
      testId: `count-${name}`,
    }));
  return (
    <Facts
      facts={[
        { label: t('studies.organiser'), value: study.organiser },
        {
          label: t('studies.criteria'),
          value:
            criteria.length > 0
              ? criteria.map((line) => <div key={String(line)}>{line}</div>)
              : t('studies.anyone'),
        },
        {
          label: t('translation.all'),
          value: <TranslationMarks translations={study.translations} />,
        },
        {
          label: t('studies.firstSent'),
          value: sentAt ? format.date(sentAt) : t('studies.notSent'),
        },
        ...(sentAt ? answers : []),
      ]}
    />
  );
}

interface Props {
  study: EditableStudyFragment;
  onEdit: () => void;
  onChanged: () => void;
}

export function StudyCard({ study, onEdit, onChanged }: Props): ReactNode {
  const t = useText();
  const act = useAction();
  const confirm = useConfirm();
  const language = useLanguage();
  const [showsInterest, setShowsInterest] = useState(false);
  const [sendStudy] = useStudySendMutation();
  const [closeStudy] = useStudyCloseMutation();
  const [deleteStudy] = useStudyDeleteMutation();
  const remove = useDelete(
    deleteStudy,
    { question: 'studies.delete', success: 'studies.deleted', failure: 'register.saveFailed' },
    onChanged,
  );

  const { id, version, closed } = study;
  const { toInvite, withoutTranslation, unconfirmed } = study.audience;
  const shown = localize(multilingualOf(study, { title: study.title, body: study.body }), language);
  const { title } = shown;
  const lang = langOf(shown.language);
  const remarks = [
    withoutTranslation > 0 && t('studies.withoutTranslation', { count: withoutTranslation }),
    unconfirmed > 0 && t('studies.unconfirmed', { count: unconfirmed }),
  ].filter((remark) => remark !== false);

  async function send(button: Element): Promise<void> {
    const sure = await confirm({
      title: t('studies.send.question', { count: toInvite }),
      body: [title, ...remarks, t('studies.send.body')].join('\n\n'),
      action: t('studies.send'),
    });
    if (!sure) return;
    setTimeout(() => focusAround(button));
    const request = sendStudy({ variables: { id, expectedVersion: version } });
    await act(request, { success: 'studies.sent', failure: 'studies.sendFailed' });
    onChanged();
  }

  async function toggle(): Promise<void> {
    const request = closeStudy({ variables: { id, closed: !closed } });
    const success = closed ? 'studies.reopened' : 'error.STUDY_CLOSED';
    if (await act(request, { success, failure: 'register.saveFailed' })) onChanged();
  }

  return (
    <Card data-testid="study">
      <Typography variant="h3" component="h2" lang={lang} sx={{ overflowWrap: 'anywhere' }}>
        {title}
      </Typography>
      <StudyFacts study={study} />
      <Notice
        heading={closed ? t('error.STUDY_CLOSED') : t('studies.toInvite', { count: toInvite })}
        data-testid="audience"
      >
        {!closed && remarks.map((remark) => <p key={remark}>{remark}</p>)}
      </Notice>
      <Row sx={{ '&:empty': { display: 'none' } }}>
        {!closed && toInvite > 0 && (
          <Button
            variant="contained"
            onClick={({ currentTarget }) => void send(currentTarget)}
            data-testid="send"
          >
            <Send />
            {t('studies.send')}
            <Unseen lang={lang}>{title}</Unseen>
          </Button>
        )}
        {study.sentAt && (
          <Button onClick={() => setShowsInterest(true)} data-testid="show-interest">
            {t('studies.interest')}
            <Unseen lang={lang}>{title}</Unseen>
          </Button>
        )}
        {study.audience.diaries > 0 && <ExportDiaries study={study} />}
      </Row>
      <RowActions name={title} lang={lang} onEdit={onEdit} onDelete={() => remove(id, title)}>
        <Button variant="text" size="small" onClick={() => void toggle()} data-testid="close-study">
          {t(closed ? 'studies.reopen' : 'studies.close')}
          <Unseen lang={lang}>{title}</Unseen>
        </Button>
      </RowActions>
      {showsInterest && <InterestDialog study={study} onClose={() => setShowsInterest(false)} />}
    </Card>
  );
}
