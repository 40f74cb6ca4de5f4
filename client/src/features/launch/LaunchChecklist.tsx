import Box from '@mui/material/Box';
import { styled } from '@mui/material/styles';
import Typography from '@mui/material/Typography';
import { ChevronDown } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../../lib/api/Loaded';
import { reload, useLiveRefresh } from '../../lib/api/useLiveRefresh';
import { Card, Columns, SmallPrint } from '../../ui/layout';
import { TARGET } from '../../ui/theme/measures';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';
import { useLaunchChecklistQuery, useMailDeliveryChangedSubscription } from './Launch.generated';
import { LaunchStep, type Check } from './LaunchStep';

const Summary = styled('summary')({
  display: 'flex',
  alignItems: 'center',
  justifyContent: 'space-between',
  gap: 16,
  minHeight: TARGET,
  cursor: 'pointer',
  '&::-webkit-details-marker': { display: 'none' },
  '& svg': { color: color.accent, fontSize: 24 },
  'details[open] > & svg': { rotate: '180deg' },
});

function Steps({ checks, onChange }: { checks: Check[]; onChange: () => void }): ReactNode {
  const t = useText();
  const done = checks.filter(({ status }) => status === 'DONE').length;
  // Decided once, so that finishing the last step does not shut it under her hand.
  const [startsOpen] = useState(done < checks.length);
  return (
    <Card
      as="details"
      {...{ open: startsOpen }}
      sx={{ display: 'block' }}
      id="launch"
      data-testid="launch"
    >
      <Summary>
        <Box sx={{ minWidth: 0 }}>
          <Typography variant="h3" component="h2">
            {t('launch.title')}
          </Typography>
          <SmallPrint data-testid="launch-progress" data-done={done}>
            {t('launch.progress', { done, total: checks.length })}
          </SmallPrint>
        </Box>
        <ChevronDown />
      </Summary>
      <Columns as="ul" min={18.5} sx={{ mt: 3, gap: '28px 36px' }}>
        {checks.map((check) => (
          <LaunchStep key={check.step} check={check} onChange={onChange} />
        ))}
      </Columns>
    </Card>
  );
}

export function LaunchChecklist(): ReactNode {
  const query = useLaunchChecklistQuery();
  useMailDeliveryChangedSubscription(useLiveRefresh(query));
  return (
    <Loaded query={query} failure="launch.loadFailed" quiet>
      {({ launchChecklist }) => <Steps checks={launchChecklist} onChange={() => reload(query)} />}
    </Loaded>
  );
}
