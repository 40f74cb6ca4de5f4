import Button from '@mui/material/Button';
import OutlinedInput from '@mui/material/OutlinedInput';
import { SHORT_TEXT } from '@shared/validation/fields';
import { Search } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { Form } from 'react-router-dom';
import { usePaths } from '../../lib/paths';
import { Labelled } from '../../ui/Labelled';
import { Toolbar } from '../../ui/layout';
import { useText } from '../../ui/useText';

/** A plain form, which works with no script. */
export function SearchBox({ text = '' }: { text?: string }): ReactNode {
  const t = useText();
  const id = useId();
  return (
    <Form action={usePaths().search} role="search">
      <Toolbar>
        <Labelled id={id} label={t('search.label')}>
          <OutlinedInput
            // Back must show the words of the search that it returns to.
            key={text}
            id={id}
            type="search"
            name="q"
            defaultValue={text}
            inputProps={{ maxLength: SHORT_TEXT, autoComplete: 'off', enterKeyHint: 'search' }}
          />
        </Labelled>
        <Button type="submit" variant="contained" data-testid="search">
          <Search />
          {t('search.submit')}
        </Button>
      </Toolbar>
    </Form>
  );
}
