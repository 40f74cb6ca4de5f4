import Stack from '@mui/material/Stack';
import type { ReactNode } from 'react';
import { TwoLines } from './cells';
import { useText } from './useText';

interface Variant {
  input: string;
  readAs: string | null;
  homozygous: boolean;
}

/** A person's variants under their standard names, with what was typed wherever that differs. */
export function VariantsAsRead({ variants }: { variants: Variant[] }): ReactNode {
  const t = useText();
  if (variants.length === 0) return t('person.variants.none');
  return (
    <Stack spacing={1}>
      {variants.map(({ input, readAs, homozygous }, index) => (
        <TwoLines
          key={index}
          first={
            <>
              <span translate="no">{readAs ?? input}</span>
              {homozygous && ` (${t('person.variants.bothCopies')})`}
            </>
          }
          second={
            readAs === null
              ? t('person.variants.unread')
              : readAs !== input && (
                  <>
                    {t('person.variants.typed')} <span translate="no">{input}</span>
                  </>
                )
          }
        />
      ))}
    </Stack>
  );
}
