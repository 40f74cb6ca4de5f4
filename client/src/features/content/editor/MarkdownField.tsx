import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import OutlinedInput from '@mui/material/OutlinedInput';
import type { MarkdownField as Rules } from '@shared/validation/markdown';
import { useField } from 'formik';
import {
  Bold,
  Heading,
  Image,
  Link,
  List,
  ListOrdered,
  Table,
  TriangleAlert,
  UserRound,
  type LucideIcon,
} from 'lucide-react';
import { memo, useDeferredValue, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useLabelling, type FieldProps } from '../../../lib/forms/form-context';
import { ariaOf, Labelled } from '../../../ui/Labelled';
import { Row } from '../../../ui/layout';
import { Markdown } from '../../../ui/Markdown';
import { color } from '../../../ui/theme/palettes';
import { useText } from '../../../ui/useText';
import { block, embolden, markLines, trimmed, wrap, type Selection } from './formatting';
import { LinkPanel, PicturePanel } from './InsertPanel';

interface Tool {
  icon: LucideIcon;
  /** With none, every text has it. */
  needs?: keyof Rules;
  /** With none, it opens a panel. */
  edit?: (selection: Selection, sample: string) => Selection;
}

const table = (cell: string): string =>
  [cell, '---', cell, cell].map((one) => `| ${one} | ${one} |`).join('\n');
const lines =
  (markOf: (line: number) => string): Tool['edit'] =>
  (selection, sample) =>
    markLines(selection, markOf, sample);

const TOOLS = {
  heading: { icon: Heading, needs: 'isDocument', edit: lines(() => '## ') },
  bold: { icon: Bold, edit: embolden },
  list: { icon: List, edit: lines(() => '- ') },
  numbers: { icon: ListOrdered, edit: lines((line) => `${line + 1}. `) },
  link: { icon: Link },
  picture: { icon: Image, needs: 'hasPictures' },
  table: {
    icon: Table,
    needs: 'isDocument',
    edit: ({ text, to }, sample) => block({ text, from: to, to }, '', table(sample)),
  },
  warning: { icon: TriangleAlert, needs: 'hasPictures', edit: lines(() => '> ') },
  name: {
    icon: UserRound,
    needs: 'hasName',
    edit: ({ text, to }) => wrap({ text, from: to, to }, '{name}', ''),
  },
} satisfies Record<string, Tool>;
type ToolName = keyof typeof TOOLS;

const PANELS = { link: LinkPanel, picture: PicturePanel };

interface Props extends FieldProps {
  rules: Rules;
  lang?: string;
}

/** Memoised, as a long page takes a while to read, and the form redraws at each key. */
const Preview = memo(function Preview({
  text,
  rules,
  lang,
}: Pick<Props, 'rules' | 'lang'> & { text: string }): ReactNode {
  const t = useText();
  if (!text.trim()) return null;
  return (
    <details open>
      <Box component="summary" sx={{ py: 1.25, cursor: 'pointer' }}>
        {t('format.preview')}
      </Box>
      <Box
        data-testid="live-preview"
        // A link that took her away would cost her the form.
        onClickCapture={(event) => event.preventDefault()}
        sx={{
          p: 2,
          background: color.page,
          border: `1px dashed ${color.border}`,
          borderRadius: '16px',
        }}
      >
        <Markdown
          lang={lang}
          headings={rules.isDocument ? 'h3' : undefined}
          hasWarnings={rules.hasPictures}
          keepsLines={rules.keepsLines}
        >
          {text}
        </Markdown>
      </Box>
    </details>
  );
});

/** For someone who has never seen Markdown: buttons write its marks, and she sees the result below. */
export function MarkdownField({ rules, lang, ...props }: Props): ReactNode {
  const t = useText();
  const labelling = useLabelling(props);
  const [field, , { setValue }] = useField<string>(props.name);
  const box = useRef<HTMLTextAreaElement>(null);
  const [panel, setPanel] = useState<{ name: keyof typeof PANELS; selected: string }>();
  const settled = useDeferredValue(field.value);
  const Panel = panel && PANELS[panel.name];

  function selection(): Selection {
    const { value: text, selectionStart: from, selectionEnd: to } = box.current!;
    return { text, from, to };
  }

  function show({ text, from, to }: Selection): void {
    flushSync(() => {
      setPanel(undefined);
      void setValue(text);
    });
    box.current!.focus();
    box.current!.setSelectionRange(from, to);
  }

  function press(name: ToolName): void {
    const { edit }: Tool = TOOLS[name];
    if (edit) show(edit(selection(), t('format.sample')));
    else setPanel({ name: name as keyof typeof PANELS, selected: trimmed(selection()).selected });
  }

  function insert(markdown: string): void {
    const { text, to } = selection();
    show(
      panel?.name === 'link'
        ? wrap(trimmed(selection()), markdown, '')
        : block({ text, from: to, to }, markdown),
    );
  }

  return (
    <Labelled {...labelling}>
      <Row role="group" aria-label={t('format.toolbar')} sx={{ gap: 1 }}>
        {(Object.entries(TOOLS) as [ToolName, Tool][]).map(
          ([name, { icon: Icon, needs }]) =>
            (!needs || rules[needs]) && (
              <Button
                key={name}
                size="small"
                // Or what she has begun in the panel would be lost.
                disabled={Boolean(panel)}
                onClick={() => press(name)}
                data-testid={`format-${name}`}
                sx={{ px: 1.25 }}
              >
                <Icon />
                {t(`format.${name}`)}
              </Button>
            ),
        )}
      </Row>
      {Panel && (
        <Panel selected={panel.selected} onInsert={insert} onCancel={() => show(selection())} />
      )}
      <OutlinedInput
        {...field}
        id={labelling.id}
        inputRef={box}
        error={Boolean(labelling.error)}
        multiline
        minRows={6}
        maxRows={18}
        inputProps={{ ...ariaOf(labelling), lang }}
      />
      <Preview text={settled} rules={rules} lang={lang} />
    </Labelled>
  );
}
