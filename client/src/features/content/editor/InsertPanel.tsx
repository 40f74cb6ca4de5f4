// These stand inside the entry's own form, so they are no forms or dialogs themselves.
import Button from '@mui/material/Button';
import OutlinedInput from '@mui/material/OutlinedInput';
import { escapeMarkdown } from '@shared/markdown';
import { DOCUMENT_LIMIT_MB, extensionOf, fileProblemOf } from '@shared/uploads';
import { webAddress } from '@shared/validation/fields';
import type { Problem } from '@shared/validation/problems';
import { useEffect, useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { describeProblem } from '../../../lib/api/payload';
import { useUpload } from '../../../lib/api/useUpload';
import { openTabOf } from '../../../lib/forms/ErrorSummary';
import { VERBATIM } from '../../../lib/forms/fields';
import { FileInput, UploadProgress } from '../../../lib/forms/FileField';
import { ariaOf, Labelled, type LabelledProps } from '../../../ui/Labelled';
import { Card, Row } from '../../../ui/layout';
import { useToast } from '../../../ui/Toasts';
import { useText } from '../../../ui/useText';

const PICTURE_TYPES = ['jpg', 'jpeg', 'png'];

interface Props {
  /** The words that she had selected. */
  selected: string;
  onInsert: (markdown: string) => void;
  onCancel: () => void;
}

/** The labelling of a panel's fields. The first gets the focus, and then the first at fault. */
function useFields(
  first: string,
  problems: Problem[],
): (name: string) => Pick<LabelledProps, 'id' | 'error' | 'required'> {
  const t = useText();
  const id = useId();
  useEffect(
    () => document.getElementById(id + (problems[0]?.field ?? first))?.focus(),
    [id, first, problems],
  );
  return (name) => {
    const problem = problems.find(({ field }) => field === name);
    return { id: id + name, error: problem && describeProblem(t, problem), required: true };
  };
}

function Panel({
  isBegun,
  onDone,
  onCancel,
  children,
}: {
  isBegun: boolean;
  onDone: () => void;
  onCancel: () => void;
  children: ReactNode;
}): ReactNode {
  const t = useText();
  const toast = useToast();
  const done = useRef<HTMLButtonElement>(null);
  // The form knows nothing of what is here, and would save without it.
  useEffect(() => {
    const form = isBegun ? done.current?.form : null;
    function holdBack(event: Event): void {
      event.preventDefault();
      event.stopPropagation();
      toast.error(t('format.insert.unfinished'));
      openTabOf(done.current!);
      done.current!.focus();
    }
    form?.addEventListener('submit', holdBack);
    return () => form?.removeEventListener('submit', holdBack);
  }, [isBegun, t, toast]);

  function onKeyDown(event: KeyboardEvent): void {
    const isDone = event.key === 'Enter' && (event.target as HTMLInputElement).type === 'text';
    if (!isDone && event.key !== 'Escape') return;
    event.preventDefault();
    event.stopPropagation();
    (isDone ? onDone : onCancel)();
  }
  return (
    <Card onKeyDown={onKeyDown} data-testid="insert-panel">
      {children}
      <Row>
        <Button ref={done} variant="contained" onClick={onDone} data-testid="insert">
          {t('format.insert')}
        </Button>
        <Button onClick={onCancel}>{t('common.cancel')}</Button>
      </Row>
    </Card>
  );
}

function Line({
  name,
  value,
  onChange,
  ...labelling
}: LabelledProps & { name: string; value: string; onChange: (value: string) => void }): ReactNode {
  return (
    <Labelled {...labelling}>
      <OutlinedInput
        id={labelling.id}
        name={name}
        value={value}
        onChange={({ target }) => onChange(target.value)}
        error={Boolean(labelling.error)}
        inputProps={{
          ...ariaOf(labelling),
          ...(name === 'address' && VERBATIM),
          maxLength: name === 'address' ? 2000 : 400,
        }}
      />
    </Labelled>
  );
}

const required = (field: string, value: unknown): Problem[] =>
  value ? [] : [{ code: 'REQUIRED', field }];

export function LinkPanel({ selected, onInsert, onCancel }: Props): ReactNode {
  const t = useText();
  const [words, setWords] = useState(selected);
  const [address, setAddress] = useState('');
  const [problems, setProblems] = useState<Problem[]>([]);
  const field = useFields(selected ? 'address' : 'words', problems);

  function insert(): void {
    const whole = address.trim().replace(/^www\./, 'https://www.');
    const isValid = whole !== '' && webAddress().isValidSync(whole);
    const found = [
      ...required('words', words.trim()),
      ...(isValid ? [] : [{ code: 'INVALID_URL', field: 'address' } as const]),
    ];
    if (found.length > 0) return setProblems(found);
    // A page of ours opens in the same tab, wherever the site moves to.
    const own = whole.startsWith(`${location.origin}/`)
      ? whole.slice(location.origin.length)
      : whole;
    onInsert(
      `[${escapeMarkdown(words.trim())}](${own.replaceAll('(', '%28').replaceAll(')', '%29')})`,
    );
  }

  return (
    <Panel isBegun={address !== ''} onDone={insert} onCancel={onCancel}>
      <Line
        {...field('words')}
        name="words"
        label={t('format.link.text')}
        value={words}
        onChange={setWords}
      />
      <Line
        {...field('address')}
        name="address"
        label={t('format.link.address')}
        hint={t('format.link.address.hint')}
        value={address}
        onChange={setAddress}
      />
    </Panel>
  );
}

export function PicturePanel({ onInsert, onCancel }: Props): ReactNode {
  const t = useText();
  const [file, setFile] = useState<File | null>(null);
  const [alt, setAlt] = useState('');
  const [problems, setProblems] = useState<Problem[]>([]);
  const field = useFields('picture', problems);
  const { upload, progress } = useUpload<{ id: string }>('/api/uploads');
  const ofPicture = (found: Problem[]): Problem[] =>
    found.map((problem) => ({ ...problem, field: 'picture' }));

  async function insert(): Promise<void> {
    if (progress !== null) return;
    const isPicture = file && PICTURE_TYPES.includes(extensionOf(file.name));
    const unfit = file && (isPicture ? fileProblemOf(file) : ({ code: 'NOT_A_PICTURE' } as const));
    const found = [
      ...required('picture', file),
      ...ofPicture(unfit ? [unfit] : []),
      ...required('alt', alt.trim()),
    ];
    if (!file || found.length > 0) return setProblems(found);
    const sent = await upload(file);
    if (sent === 'cancelled') return;
    if (sent.userErrors) return setProblems(ofPicture(sent.userErrors));
    onInsert(`![${escapeMarkdown(alt.trim())}](/files/${sent.answer.id})`);
  }

  return (
    <Panel isBegun={file !== null} onDone={() => void insert()} onCancel={onCancel}>
      <FileInput
        {...field('picture')}
        name="picture"
        label={t('format.picture.file')}
        hint={t('format.picture.file.hint', { limit: DOCUMENT_LIMIT_MB })}
        accept={PICTURE_TYPES.map((type) => `.${type}`).join()}
        file={file}
        onChange={setFile}
      />
      <Line
        {...field('alt')}
        name="alt"
        label={t('format.picture.alt')}
        hint={t('format.picture.alt.hint')}
        value={alt}
        onChange={setAlt}
      />
      <UploadProgress progress={progress} />
    </Panel>
  );
}
