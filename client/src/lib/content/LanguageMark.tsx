import { Check, CircleDashed, History, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';

const MARKS = {
  CURRENT: { Icon: Check, tint: color.success },
  MISSING: { Icon: CircleDashed, tint: color.muted },
  OUTDATED: { Icon: History, tint: color.accent },
  PROBLEM: { Icon: TriangleAlert, tint: color.danger },
};

export type LanguageState = keyof typeof MARKS;

/** How a text stands in one language, as a shape and a word. */
export function LanguageMark({ state }: { state: LanguageState }): ReactNode {
  const t = useText();
  const { Icon, tint } = MARKS[state];
  return (
    <span data-state={state} style={{ display: 'inline-flex', alignItems: 'center', gap: 4 }}>
      <Icon style={{ color: tint }} />
      {t(`translation.state.${state}`)}
    </span>
  );
}
