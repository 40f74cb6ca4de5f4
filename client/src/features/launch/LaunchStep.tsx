import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { CircleCheck, CircleDashed, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useAction } from '../../lib/api/useAction';
import { useFormat } from '../../lib/format';
import { usePaths } from '../../lib/paths';
import { SmallPrint } from '../../ui/layout';
import { TextLink } from '../../ui/links';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';
import {
  useEmergencyNumbersConfirmMutation,
  useWatchTurnOnMutation,
  type LaunchChecklistQuery,
} from './Launch.generated';
import { ServerWords } from './ServerWords';

export type Check = LaunchChecklistQuery['launchChecklist'][number];

const LOOKS = {
  DONE: { Icon: CircleCheck, tint: color.success },
  MISSING: { Icon: CircleDashed, tint: color.accent },
  UNCHECKED: { Icon: CircleDashed, tint: color.accent },
  FAILING: { Icon: TriangleAlert, tint: color.danger },
  STALE: { Icon: TriangleAlert, tint: color.danger },
};

/** Where she does it. The steps that only the server's operator can do lead nowhere. */
function StepLink({ step }: Pick<Check, 'step'>): ReactNode {
  const t = useText();
  const paths = usePaths();
  if (step === 'JOBS' || step === 'PROXY' || step === 'HTTPS' || step === 'DATABASE') return null;
  const places = {
    MAIL: paths.adminMail,
    ORGANISATION: `${paths.adminContent}/settings`,
    LEGAL_REVIEW: `${paths.adminContent}/legal-page`,
    DONATION: `${paths.adminContent}/settings`,
    EMERGENCY_NUMBERS: `${paths.adminKnowledge}#emergency-numbers`,
    SECOND_FACTOR: `${paths.dashboard}?tab=settings`,
    BACKUP: paths.adminBackup,
    WATCH: paths.adminWatch,
  };
  return <TextLink to={places[step]}>{t(`launch.${step}.link`)}</TextLink>;
}

function ConfirmNumbers({ onChange }: { onChange: () => void }): ReactNode {
  const t = useText();
  const act = useAction();
  const [confirm] = useEmergencyNumbersConfirmMutation({ onCompleted: onChange });
  const messages = { success: 'launch.numbersNoted', failure: 'launch.saveFailed' } as const;
  return (
    <Button
      size="small"
      onClick={() => void act(confirm(), messages)}
      data-testid="confirm-numbers"
    >
      {t('launch.confirmNumbers')}
    </Button>
  );
}

function TurnOnWatch({ onChange }: { onChange: () => void }): ReactNode {
  const t = useText();
  const act = useAction();
  const [turnOn] = useWatchTurnOnMutation({ onCompleted: onChange });
  return (
    <Button
      size="small"
      onClick={() =>
        void act(turnOn(), { success: 'launch.WATCH.on', failure: 'launch.saveFailed' })
      }
      data-testid="turn-on-watch"
    >
      {t('launch.WATCH.turnOn')}
    </Button>
  );
}

export function LaunchStep({ check, onChange }: { check: Check; onChange: () => void }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { step, status, doneAt, details, refusedAddresses: refused } = check;
  const isMailFailing = step === 'MAIL' && status === 'FAILING';
  const { Icon, tint } = LOOKS[status];
  return (
    <Box
      component="li"
      sx={{ display: 'flex', gap: 1.5 }}
      data-testid={`step-${step}`}
      data-status={status}
    >
      <Icon style={{ color: tint, marginTop: '0.2em' }} />
      <Stack spacing={0.5} sx={{ minWidth: 0, alignItems: 'flex-start' }}>
        <strong>{t(`launch.${step}.title`)}</strong>
        <Box sx={{ color: tint, fontSize: '0.9rem' }}>
          {t(`launch.status.${status}`)}
          {doneAt && ` · ${format.date(doneAt)}`}
        </Box>
        {status !== 'DONE' && (
          <SmallPrint>
            {t(isMailFailing ? 'launch.MAIL.failing' : `launch.${step}.body`)}
          </SmallPrint>
        )}
        {!!refused && (
          <SmallPrint data-testid="refused-addresses">
            {t('launch.MAIL.refused', { refused })}
          </SmallPrint>
        )}
        {details.map((detail) => (
          <ServerWords key={detail}>{detail}</ServerWords>
        ))}
        {(status !== 'DONE' || !!refused) && <StepLink step={step} />}
        {status === 'MISSING' && step === 'WATCH' && <TurnOnWatch onChange={onChange} />}
        {status !== 'DONE' && step === 'EMERGENCY_NUMBERS' && (
          <ConfirmNumbers onChange={onChange} />
        )}
      </Stack>
    </Box>
  );
}
