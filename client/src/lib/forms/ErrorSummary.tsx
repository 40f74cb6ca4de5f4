import Box from '@mui/material/Box';
import type { ErrorCode, Problem } from '@shared/validation/problems';
import { useDeferredValue, useEffect, useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { standaloneLink } from '../../ui/links';
import { Notice } from '../../ui/Notice';
import { color } from '../../ui/theme/palettes';
import { useRequiredContext } from '../../ui/useRequiredContext';
import { useText } from '../../ui/useText';
import { describeProblem } from '../api/payload';
import { FormContext, type Failure } from './form-context';

interface Props {
  failed: Failure;
  fallback: string;
  help?: Partial<Record<ErrorCode, ReactNode>>;
}

interface Entry {
  problem: Problem;
  control: HTMLInputElement | null;
}

/** Each of these is one sentence about two fields, so it is listed once and with no label. */
const NAMES_ITS_FIELDS: ErrorCode[] = [
  'CONSENT_REQUIRED',
  'SOURCE_AND_CDNA_REQUIRED',
  'TITLE_AND_DESCRIPTION_REQUIRED',
];

function inPageOrder({ control: a }: Entry, { control: b }: Entry): number {
  if (!a || !b) return Number(Boolean(a)) - Number(Boolean(b));
  return a.compareDocumentPosition(b) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}

function labelOf(control: HTMLInputElement): string | undefined {
  const caption = document.getElementById(`${control.id}-legend`) ?? control.labels?.[0];
  const label = caption?.textContent?.replace(/\*$/, '');
  const tab = control.closest('[role="tabpanel"]')?.getAttribute('data-name');
  return tab ? `${label} (${tab})` : label;
}

export function openTabOf(control: HTMLElement): void {
  const tabId = control.closest('[role="tabpanel"][hidden]')?.getAttribute('aria-labelledby');
  if (tabId) flushSync(() => document.getElementById(tabId)?.click());
}

/** Lists what went wrong, each with a link to its field, and takes the focus. */
export function ErrorSummary({ failed, fallback, help }: Props): ReactNode {
  // Deferred, so that after a change of language the labels are read once they have changed too.
  const t = useDeferredValue(useText());
  const { formId } = useRequiredContext(FormContext);
  const { doubt } = failed;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.focus({ preventScroll: true });
    box.current?.scrollIntoView();
  }, [failed]);

  // The fields are on the page before a submit can fail, so their labels and order are read there.
  const entries = failed.problems
    .map((problem) => ({
      problem,
      control: document.getElementById(`${formId}${problem.field}`) as HTMLInputElement | null,
    }))
    .sort(inPageOrder)
    .filter(
      ({ problem }, at, all) =>
        !NAMES_ITS_FIELDS.includes(problem.code) ||
        all.findIndex((other) => other.problem.code === problem.code) === at,
    );

  return (
    <Notice
      ref={box}
      tone="error"
      role="alert"
      tabIndex={-1}
      style={{ scrollMarginTop: 16 }}
      heading={t(doubt ? `doubt.${doubt}.title` : 'form.problem')}
      data-testid="error-summary"
    >
      {doubt && <p data-code={doubt}>{t(`doubt.${doubt}`)}</p>}
      {!doubt && entries.length === 0 && <p>{t('form.requestFailed', { failure: fallback })}</p>}
      {entries.map(({ problem, control }) => (
        <div key={`${problem.field} ${problem.code}`} data-code={problem.code}>
          {control ? (
            <Box
              component="a"
              href={`#${control.id}`}
              sx={{ ...standaloneLink, py: 0.75, lineHeight: 1.35, color: color.danger }}
              onClick={(event) => {
                event.preventDefault();
                openTabOf(control);
                control.focus({ preventScroll: true });
                (control.labels?.[0] ?? control).scrollIntoView();
              }}
            >
              {NAMES_ITS_FIELDS.includes(problem.code)
                ? describeProblem(t, problem)
                : t('form.fieldProblem', {
                    field: labelOf(control),
                    isPunctuated: /[.?!:…]$/.test(labelOf(control)?.trim() ?? '') ? 'yes' : 'no',
                    problem: describeProblem(t, problem),
                  })}
            </Box>
          ) : (
            <p>{describeProblem(t, problem)}</p>
          )}
          {help?.[problem.code]}
        </div>
      ))}
    </Notice>
  );
}
