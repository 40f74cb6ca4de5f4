import Box from '@mui/material/Box';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { ANSWERS, ANYTHING_ELSE, type Finding, type Replies } from '@shared/report';
import { useId, type ReactNode } from 'react';
import { TwoLines } from '../../ui/cells';
import { Choice } from '../../ui/Choice';
import { FieldError } from '../../ui/Labelled';
import { Prose, SmallPrint, TERM } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';
import { VariantName } from '../../ui/VariantName';

interface QuestionProps<Value> {
  title: ReactNode;
  options: { value: Value; label: ReactNode; hint?: string }[];
  chosen: Value | null | undefined;
  onChoose: (value: Value) => void;
  isMissed: boolean;
  testId: string;
  children?: ReactNode;
}

function Question<Value extends string>(props: QuestionProps<Value>): ReactNode {
  const { title, options, chosen, onChoose, isMissed, testId, children } = props;
  const t = useText();
  const id = useId();
  const error = isMissed && !chosen ? t('report.answerThis') : undefined;
  return (
    <Box
      component="fieldset"
      aria-describedby={error && `${id}-error`}
      data-testid={testId}
      data-unanswered={chosen ? undefined : true}
      sx={{ minWidth: 0 }}
    >
      <Typography component="legend" variant="h4" sx={{ p: 0, mb: 1 }}>
        {title}
      </Typography>
      <Stack spacing={1}>
        {children}
        <FieldError id={id} error={error} />
        <div>
          {options.map(({ value, label, hint }) => (
            <Choice
              key={value}
              type="radio"
              name={id}
              value={value}
              checked={chosen === value}
              onChange={() => onChoose(value)}
            >
              <TwoLines first={label} second={hint} />
            </Choice>
          ))}
        </div>
      </Stack>
    </Box>
  );
}

const QUOTED = {
  m: 0,
  py: 1,
  px: 1.5,
  whiteSpace: 'pre-wrap',
  overflowWrap: 'anywhere',
  background: color.raised,
  borderLeft: `4px solid ${color.border}`,
};

interface Props {
  /** Null for a text past the reader's limits. */
  findings: Finding[] | null;
  gene: string;
  replies: Replies;
  onChange: (replies: Replies) => void;
  /** She tried to go on, so what is still unanswered is marked. */
  showsGaps: boolean;
}

/** Shows each finding beside the report's own words, and asks what the report says of it. */
export function Confirmation({ findings, gene, replies, onChange, showsGaps }: Props): ReactNode {
  const t = useText();
  const { answers, spellings, anythingElse } = replies;
  if (!findings?.length) {
    return (
      <Notice heading={t(findings ? 'report.nothing' : 'report.tooMuch')} data-testid="no-findings">
        {findings && <p>{t('report.nothing.body')}</p>}
        <p>{t('report.whatToType')}</p>
      </Notice>
    );
  }

  return (
    <Stack
      spacing={3}
      data-testid="confirmation"
      sx={{ '& > * + *': { pt: 3, borderTop: `1px solid ${color.line}` } }}
    >
      <Prose>{t('report.confirm.lead')}</Prose>
      {findings.map(({ check, lines, answer, otherGene }, index) => (
        <Stack key={index} spacing={2} data-testid="finding">
          <Question
            title={
              <>
                <VariantName>{check.input}</VariantName>
                {`: ${t('report.question')}`}
              </>
            }
            options={ANSWERS.map((value) => ({
              value,
              label: t(`report.answer.${value}`),
              hint: t(`report.answer.${value}.hint`, { gene }),
            }))}
            chosen={answers[index] ?? answer}
            onChoose={(value) => onChange({ ...replies, answers: { ...answers, [index]: value } })}
            isMissed={showsGaps}
            testId="copies"
          >
            <Box sx={TERM}>{t('report.ownWords')}</Box>
            <Box component="blockquote" translate="no" sx={QUOTED} data-testid="own-words">
              {lines.join('\n').replace(/\t+/g, ' | ')}
            </Box>
            {answer ? (
              <SmallPrint>{t('report.preselected')}</SmallPrint>
            ) : (
              otherGene && <SmallPrint>{t('report.mayBeOtherGene', { gene })}</SmallPrint>
            )}
          </Question>
          {check.candidates.length > 0 && (
            <Question
              title={t('report.whichName')}
              options={check.candidates.map((value) => ({
                value,
                label: <VariantName>{value}</VariantName>,
              }))}
              chosen={spellings[index]}
              onChoose={(value) =>
                onChange({ ...replies, spellings: { ...spellings, [index]: value } })
              }
              isMissed={false}
              testId="spelling"
            >
              <SmallPrint>{t('report.whichName.hint')}</SmallPrint>
            </Question>
          )}
        </Stack>
      ))}
      <div>
        <Question
          title={t('report.else', { gene })}
          options={ANYTHING_ELSE.map((value) => ({ value, label: t(`report.else.${value}`) }))}
          chosen={anythingElse}
          onChoose={(value) => onChange({ ...replies, anythingElse: value })}
          isMissed={showsGaps}
          testId="anything-else"
        >
          <SmallPrint>{t('report.else.hint')}</SmallPrint>
        </Question>
        <div role="status">
          {anythingElse === 'YES' && (
            <Notice>
              <p>{t('report.else.add')}</p>
            </Notice>
          )}
        </div>
      </div>
    </Stack>
  );
}
