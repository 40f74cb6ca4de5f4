import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import LinearProgress from '@mui/material/LinearProgress';
import { useField } from 'formik';
import { Upload } from 'lucide-react';
import type { ReactNode } from 'react';
import { TwoLines } from '../../ui/cells';
import { ariaOf, Labelled, type LabelledProps } from '../../ui/Labelled';
import { Row } from '../../ui/layout';
import { FOCUS_RING } from '../../ui/theme/looks';
import { color } from '../../ui/theme/palettes';
import { useText } from '../../ui/useText';
import { useFormat } from '../format';
import { useLabelling, type FieldProps } from './form-context';

/** A `File` that was just chosen, or the name and size of one that is already stored. */
export type ChosenFile = Pick<File, 'name' | 'size'> | null;

interface Props extends FieldProps {
  accept: string;
  onChosen?: (file: File) => void;
}

export function FileField({ accept, onChosen, ...props }: Props): ReactNode {
  const [{ value: file }, , { setValue }] = useField<ChosenFile>(props.name);
  function onChange(chosen: File | null): void {
    void setValue(chosen);
    if (chosen) onChosen?.(chosen);
  }
  return <FileInput {...useLabelling(props)} {...{ name: props.name, accept, file, onChange }} />;
}

interface InputProps extends LabelledProps {
  name: string;
  accept: string;
  file: ChosenFile;
  onChange: (file: File | null) => void;
}

export function FileInput({ name, accept, file, onChange, ...labelling }: InputProps): ReactNode {
  const t = useText();
  const format = useFormat();
  return (
    <Labelled {...labelling}>
      <Row
        sx={{
          p: 1.5,
          border: `2px dashed ${labelling.error ? color.danger : color.border}`,
          borderRadius: '12px',
        }}
      >
        {/* The browser's own button speaks the browser's language, so ours lies under it. */}
        <Box
          sx={{ position: 'relative', borderRadius: '24px', '&:has(:focus-visible)': FOCUS_RING }}
        >
          <Button component="span" role={undefined} tabIndex={-1} aria-hidden>
            <Upload />
            {t('file.choose')}
          </Button>
          <Box
            component="input"
            type="file"
            id={labelling.id}
            name={name}
            accept={accept}
            {...ariaOf(labelling)}
            onChange={({ target }) => {
              const chosen = target.files?.[0];
              if (chosen) onChange(chosen);
              // So that choosing the same file again, once it is mended, counts as a change.
              target.value = '';
            }}
            sx={{
              position: 'absolute',
              inset: 0,
              width: '100%',
              opacity: 0,
              cursor: 'pointer',
              fontSize: 0,
            }}
          />
        </Box>
        <Box
          role="status"
          sx={{ flex: file ? '1 1 8rem' : 'none', overflowWrap: 'anywhere' }}
          data-testid="chosen-file"
        >
          {file && <TwoLines first={file.name} second={format.fileSize(file.size)} />}
        </Box>
        {file && (
          <Button
            variant="text"
            onClick={() => {
              onChange(null);
              document.getElementById(labelling.id)?.focus();
            }}
            data-testid="clear-file"
          >
            {t('file.clear')}
          </Button>
        )}
      </Row>
    </Labelled>
  );
}

export function UploadProgress({ progress }: { progress: number | null }): ReactNode {
  const t = useText();
  if (progress === null) return null;
  return (
    <LinearProgress
      variant="determinate"
      value={Math.round(progress * 100)}
      aria-label={t('common.uploading')}
      data-testid="upload-progress"
    />
  );
}
