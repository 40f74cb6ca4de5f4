import type { editor } from 'monaco-editor';
import { colorSchemeOf, PALETTES, type ThemeName } from '../ui/theme/palettes';

const paint = (color: string, parts: string[]): editor.IColors =>
  Object.fromEntries(parts.map((part) => [part, color]));

export function editorThemeOf(theme: ThemeName): editor.IStandaloneThemeData {
  const { page, raised, text, muted, accent, calm, danger, success, border, line } =
    PALETTES[theme];
  return {
    // These mark things with outlines, where the others put a tint behind the text.
    base: colorSchemeOf(theme) === 'light' ? 'hc-light' : 'hc-black',
    inherit: false,
    rules: [
      { token: '', foreground: text, background: page },
      { token: 'comment', foreground: muted },
      { token: 'keyword', foreground: accent },
      { token: 'number', foreground: accent },
      { token: 'type', foreground: calm },
      { token: 'argument', foreground: calm },
      { token: 'string', foreground: success },
      { token: 'string.key', foreground: text },
      { token: 'string.invalid', foreground: danger },
    ],
    colors: {
      ...paint(page, ['editor.background', 'editor.selectionForeground', 'input.background']),
      ...paint(raised, [
        'editorWidget.background',
        'editorHoverWidget.statusBarBackground',
        'menu.background',
        'list.hoverBackground',
        'list.activeSelectionBackground',
        'quickInputList.focusBackground',
        'textCodeBlock.background',
      ]),
      ...paint(text, [
        'foreground',
        'icon.foreground',
        'editor.foreground',
        'editorLineNumber.activeForeground',
        'menu.foreground',
        'keybindingLabel.foreground',
        'pickerGroup.foreground',
        ...[1, 2, 3, 4, 5, 6].map((depth) => `editorBracketHighlight.foreground${depth}`),
      ]),
      ...paint(muted, [
        'descriptionForeground',
        'input.placeholderForeground',
        'editorLineNumber.foreground',
      ]),
      ...paint(accent, [
        'contrastActiveBorder',
        'editorCursor.foreground',
        'editor.selectionBackground',
        'editor.inactiveSelectionBackground',
        'editorWarning.foreground',
        'editorWarning.border',
        'editorLink.activeForeground',
        'list.highlightForeground',
        'list.focusHighlightForeground',
        'textLink.foreground',
        'textLink.activeForeground',
      ]),
      ...paint(danger, [
        'errorForeground',
        'editorError.foreground',
        'editorError.border',
        'editorBracketHighlight.unexpectedBracket.foreground',
      ]),
      ...paint(border, ['contrastBorder', 'scrollbarSlider.background']),
      ...paint(line, ['editorIndentGuide.background1', 'editorIndentGuide.activeBackground1']),
      focusBorder: calm,
    },
  };
}
