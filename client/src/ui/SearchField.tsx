import { SHORT_TEXT } from '@shared/validation/fields';
import OutlinedInput from '@mui/material/OutlinedInput';
import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useId, useRef, useState, type ReactNode } from 'react';
import { CloseButton } from './CloseButton';
import { Labelled } from './Labelled';
import { useText } from './useText';

const TYPING_PAUSE = 300;
const LONGEST_LAG = 2000;

/** Reports what was typed once the typing pauses. */
export function SearchField({
  label,
  initial = '',
  onSearch,
}: {
  label: string;
  initial?: string;
  onSearch: (text: string) => void;
}): ReactNode {
  const t = useText();
  const id = useId();
  const [text, setText] = useState(initial);

  const report = useEffectEvent(onSearch);
  useEffect(() => {
    const timer = setTimeout(() => report(text.trim()), TYPING_PAUSE);
    return () => clearTimeout(timer);
  }, [text]);

  // A link or Back can change the search. While she types, it only lags behind her.
  const followed = useRef(initial);
  const typedAt = useRef(0);
  useEffect(() => {
    const isTyping =
      document.activeElement?.id === id && Date.now() - typedAt.current < LONGEST_LAG;
    if (followed.current !== initial && !isTyping) setText(initial);
    followed.current = initial;
  }, [initial, id]);

  function clear(): void {
    setText('');
    document.getElementById(id)?.focus();
  }

  return (
    <Labelled id={id} label={label}>
      <OutlinedInput
        id={id}
        type="search"
        name="search"
        value={text}
        onChange={(event) => {
          typedAt.current = Date.now();
          setText(event.target.value);
        }}
        startAdornment={<Search />}
        endAdornment={
          text && (
            <CloseButton onClick={clear} label={t('common.clearSearch')} testId="clear-search" />
          )
        }
        inputProps={{ maxLength: SHORT_TEXT, autoComplete: 'off' }}
      />
    </Labelled>
  );
}
