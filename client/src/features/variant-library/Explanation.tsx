import Button from '@mui/material/Button';
import GlobalStyles from '@mui/material/GlobalStyles';
import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { isLargeDeletion, type Confirmed, type ConfirmedFinding } from '@shared/report';
import { EXPLANATION_SOURCES } from '@shared/variant-sources';
import { Printer } from 'lucide-react';
import type { ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { focusOnMount } from '../../ui/focus';
import { Card, Columns, Prose, Row, SmallPrint } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { Sources } from '../../ui/Sources';
import { PRINT, SCREEN_ONLY, SECTION_TITLE } from '../../ui/theme/measures';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';
import { VariantName } from '../../ui/VariantName';
import { Questions } from './Guidance';
import { useVariantLookupQuery } from './Lookup.generated';
import { Reading } from './Reading';

/** While there is a result, it is all that goes on paper. */
const PRINT_ALONE = {
  [PRINT]: {
    'main :not(:has([data-printed]), [data-printed], [data-printed] *)': {
      display: 'none !important',
    },
    'main :has([data-printed])': {
      margin: '0 !important',
      padding: '0 !important',
      border: '0 !important',
    },
    '[data-printed] [data-testid="reading"], [data-printed] section': { breakInside: 'avoid' },
  },
};

export function focusAtTop(heading: HTMLElement | null): void {
  focusOnMount(heading);
  heading?.scrollIntoView();
}

/** The name is all that the server is sent. */
function LookedUp({ finding }: { finding: ConfirmedFinding }): ReactNode {
  const query = useVariantLookupQuery({ variables: { text: finding.written } });
  return (
    <Loaded query={query} failure="lookup.failed">
      {({ geneVariantLookup }) =>
        geneVariantLookup.readings.map((reading, index) => (
          <Reading key={index} reading={reading} />
        ))
      }
    </Loaded>
  );
}

interface Props {
  confirmed: Confirmed;
  gene: string;
  takesFocus: boolean;
  /** Beside the button that prints. */
  children: ReactNode;
}

/** What her answers mean, and what the library holds on each variant. */
export function Explanation({ confirmed, gene, takesFocus, children }: Props): ReactNode {
  const t = useText();
  const { present, setAside, combination, mayLackSome } = confirmed;
  const result = combination ?? 'NONE';
  const hasDeletion = present.some(({ check }) => isLargeDeletion(check));
  return (
    <Stack spacing={2.5} data-testid="lookup-results" data-printed>
      <GlobalStyles styles={PRINT_ALONE} />
      <Typography
        variant="h2"
        sx={{ fontSize: SECTION_TITLE, pt: 2 }}
        tabIndex={-1}
        ref={takesFocus ? focusAtTop : undefined}
      >
        {t('lookup.results', { gene })}
      </Typography>
      <Card data-testid="combination" data-combination={result}>
        <Typography variant="h3">{t(`lookup.combination.${result}.title`)}</Typography>
        <SmallPrint>{t('lookup.byYourAnswers')}</SmallPrint>
        <Stack component="ul" spacing={0.5} sx={{ pl: '1.2em' }} data-testid="answers">
          {[...present, ...setAside].map(({ check, answer }, index) => (
            <li key={index}>
              <strong>
                <VariantName>{check.input}</VariantName>
              </strong>
              {` — ${t(`report.answer.${answer}`)}`}
            </li>
          ))}
        </Stack>
        {mayLackSome && <Prose sx={{ color: color.text }}>{t('lookup.mayLackSome')}</Prose>}
        <Prose sx={{ color: color.text }}>{t(`lookup.combination.${result}.body`)}</Prose>
        {combination && <Prose>{t('lookup.onlyHarmfulCount')}</Prose>}
        <Stack sx={SCREEN_ONLY}>
          <Sources sources={EXPLANATION_SOURCES} />
        </Stack>
      </Card>
      <Columns min={22} sx={{ alignItems: 'start', [PRINT]: { gridTemplateColumns: '1fr' } }}>
        {present.map((finding, index) => (
          <LookedUp key={`${index} ${finding.written}`} finding={finding} />
        ))}
      </Columns>
      <Notice heading={t('lookup.noDiagnosis.title')}>
        <p>{t('lookup.noDiagnosis')}</p>
      </Notice>
      <Questions hasDeletion={hasDeletion} />
      <Row sx={SCREEN_ONLY}>
        <Button onClick={() => window.print()} data-testid="print">
          <Printer />
          {t('lookup.print')}
        </Button>
        {children}
      </Row>
    </Stack>
  );
}
