import { pick, useGraphiQL, useMonaco } from '@graphiql/react';
import { useEffect, useLayoutEffect } from 'react';
import type { ThemeName } from '../ui/theme/palettes';
import { editorThemeOf } from './editor-theme';

export const EDITOR_THEME = 'site';

/** Gives GraphiQL's four editors the reader's theme and text size, which CSS cannot reach. */
export function EditorSetup({ theme }: { theme: ThemeName }): null {
  const monaco = useMonaco((state) => state.monaco);
  const editors = useGraphiQL(
    pick('queryEditor', 'variableEditor', 'headerEditor', 'responseEditor'),
  );

  // Before the effects that make the editors: under a name that it does not know, Monaco is white.
  useLayoutEffect(() => {
    monaco?.editor.defineTheme(EDITOR_THEME, editorThemeOf(theme));
    monaco?.editor.setTheme(EDITOR_THEME);
  }, [monaco, theme]);

  useEffect(() => {
    const fontSize = parseFloat(getComputedStyle(document.documentElement).fontSize);
    for (const editor of Object.values(editors)) {
      editor?.updateOptions({
        fontSize,
        lineHeight: 1.5,
        wordWrap: 'on',
        padding: { top: 8, bottom: 8 },
        cursorWidth: 3,
        renderFinalNewline: 'on', // Otherwise the last line's number is dimmed.
        // The page scrolls on from the editor's end.
        scrollbar: { alwaysConsumeMouseWheel: false },
        autoDetectHighContrast: false,
      });
    }
    // Lines are wrapped by the width of a letter, which changes when the typeface arrives.
    void document.fonts.ready.then(() => monaco?.editor.remeasureFonts());
  }, [monaco, editors]);

  return null;
}
