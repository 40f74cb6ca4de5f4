// Material's own provider brings 2 kB of code for CSS variables, which we set ourselves.
import { ThemeProvider } from '@mui/system';
import { createContext, useMemo, useState, type ReactNode } from 'react';
import { savePreference } from '../cookies';
import { useRequiredContext } from '../useRequiredContext';
import { TEXT_SIZES, type TextSize } from './measures';
import { createMuiTheme } from './mui-theme';
import { THEME_NAMES, type ThemeName } from './palettes';

export interface Display {
  theme: ThemeName;
  textSize: TextSize;
}

/** Dark unless the reader chose otherwise, whatever the browser prefers: white hurts. */
export function readDisplay(cookies: Record<string, unknown>): Display {
  return {
    theme: THEME_NAMES.find((name) => name === cookies.theme) ?? 'dark',
    textSize: TEXT_SIZES.find((size) => size === cookies.textSize) ?? 'normal',
  };
}

interface DisplayControls extends Display {
  choose: <Setting extends keyof Display>(setting: Setting, value: Display[Setting]) => void;
}

const DisplayContext = createContext<DisplayControls | null>(null);

export const useDisplay = (): DisplayControls => useRequiredContext(DisplayContext);

export function DisplayProvider({
  initial,
  children,
}: {
  initial: Display;
  children: ReactNode;
}): ReactNode {
  const [display, setDisplay] = useState(initial);
  const theme = useMemo(() => createMuiTheme(display.theme), [display.theme]);

  const choose: DisplayControls['choose'] = (setting, value) => {
    savePreference(setting, value);
    document.documentElement.dataset[setting] = value;
    setDisplay({ ...display, [setting]: value });
  };

  return (
    <DisplayContext value={{ ...display, choose }}>
      <ThemeProvider theme={theme}>{children}</ThemeProvider>
    </DisplayContext>
  );
}
