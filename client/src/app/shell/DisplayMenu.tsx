import Box from '@mui/material/Box';
import { SunMoon } from 'lucide-react';
import Button from '@mui/material/Button';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { PREFERENCES_PATH } from '@shared/pages';
import { Choice } from '../../ui/Choice';
import { Dropdown } from '../../ui/Dropdown';
import { useDisplay } from '../../ui/theme/DisplayProvider';
import { TEXT_SIZES } from '../../ui/theme/measures';
import { THEME_NAMES } from '../../ui/theme/palettes';
import { useHydrated } from '../../ui/useHydrated';
import { useText } from '../../ui/useText';

function Group({ legend, children }: { legend: string; children: ReactNode }): ReactNode {
  return (
    <Box component="fieldset" sx={{ p: 0.75 }}>
      <Box component="legend" sx={{ p: 0, pt: 0.75, fontWeight: 600, color: 'secondary.main' }}>
        {legend}
      </Box>
      {children}
    </Box>
  );
}

export function DisplayMenu(): ReactNode {
  const t = useText();
  const { theme, textSize, choose } = useDisplay();
  const hydrated = useHydrated();
  const { pathname, search } = useLocation();
  return (
    <Dropdown
      side="left"
      testId="display-menu"
      label={
        <>
          <SunMoon />
          {t('display.title')}
        </>
      }
    >
      <form method="post" action={PREFERENCES_PATH} autoComplete="off">
        <input type="hidden" name="back" value={pathname + search} />
        <Group legend={t('display.theme')}>
          {THEME_NAMES.map((name) => (
            <Choice
              key={name}
              type="radio"
              name="theme"
              value={name}
              checked={name === theme}
              onChange={() => choose('theme', name)}
            >
              {t(`display.theme.${name}`)}
            </Choice>
          ))}
        </Group>
        <Group legend={t('display.textSize')}>
          {TEXT_SIZES.map((size) => (
            <Choice
              key={size}
              type="radio"
              name="textSize"
              value={size}
              checked={size === textSize}
              onChange={() => choose('textSize', size)}
            >
              {t(`display.textSize.${size}`)}
            </Choice>
          ))}
        </Group>
        {!hydrated && (
          <Button type="submit" variant="contained" fullWidth data-testid="apply-display">
            {t('display.apply')}
          </Button>
        )}
      </form>
    </Dropdown>
  );
}
