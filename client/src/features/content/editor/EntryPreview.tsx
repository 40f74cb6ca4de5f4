import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import type { Language } from '@shared/languages';
import { CONTENT, type ContentKind, type FactsOf, type WordsOf } from '@shared/validation/content';
import { useFormikContext, type FormikValues } from 'formik';
import { Eye, EyeOff } from 'lucide-react';
import { createContext, use, useState, type ReactNode } from 'react';
import { wordsIn } from '../../../lib/forms/translated-values';
import { Prose } from '../../../ui/layout';
import { color } from '../../../ui/theme/palettes';
import { useText } from '../../../ui/useText';
import { PageText } from '../pages/PageText';

/** An entry as it is being typed, in the shape that readers' components take. */
export type Draft<Kind extends ContentKind> = FactsOf<Kind> &
  WordsOf<Kind> & { language: Language; review: null };

export type Previews = { [Kind in ContentKind]?: (draft: Draft<Kind>) => ReactNode };

/** Readers' components that belong to other features, so the page hands them in. */
export const PreviewsContext = createContext<Previews>({});

const OWN_PREVIEWS: Previews = {
  PAGE: (page) => (
    <Stack spacing={2}>
      <PageText page={page} headings="h3" />
    </Stack>
  ),
};

interface Props {
  kind: ContentKind;
  language: Language;
}

function draftOf(values: FormikValues, { kind, language }: Props): object | null {
  const { facts, words } = CONTENT[kind];
  const options = { stripUnknown: true };
  const own = wordsIn(values, language);
  const typed = { ...own, name: own.name || (values.name as unknown) };
  try {
    return {
      ...facts.validateSync({ ...values, published: false }, options),
      ...words.validateSync(typed, options),
      language,
      review: null,
    };
  } catch {
    return null;
  }
}

export function EntryPreview(props: Props): ReactNode {
  const t = useText();
  const { values } = useFormikContext<FormikValues>();
  const [isOpen, setIsOpen] = useState(false);
  const previews = { ...OWN_PREVIEWS, ...use(PreviewsContext) };
  const render = previews[props.kind] as ((draft: object) => ReactNode) | undefined;
  if (!render) return null;
  const draft = isOpen && draftOf(values, props);

  return (
    <div>
      <Button aria-expanded={isOpen} onClick={() => setIsOpen(!isOpen)} data-testid="show-preview">
        {isOpen ? <EyeOff /> : <Eye />}
        {t('content.preview')}
      </Button>
      {isOpen && (
        <Box
          data-testid="preview"
          sx={{
            mt: 2,
            p: 'clamp(12px, 3vw, 24px)',
            background: color.page,
            border: `1px dashed ${color.border}`,
            borderRadius: '16px',
          }}
        >
          {draft ? render(draft) : <Prose>{t('content.preview.incomplete')}</Prose>}
        </Box>
      )}
    </div>
  );
}
