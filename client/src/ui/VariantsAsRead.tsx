import Stack from '@mui/material/Stack';
import type { Copies } from '@shared/validation/affected-person';
import type { ReactNode } from 'react';
import { TwoLines } from './cells';
import { useText, type Translate } from './useText';
import { variantInWords, VariantName } from './VariantName';

export interface Variant {
  input: string;
  readAs: string | null;
  homozygous: boolean;
  copies: Copies | null;
}

const copiesOf = (
  t: Translate,
  { copies, homozygous }: Omit<Variant, 'input' | 'readAs'>,
): string =>
  t(`person.variants.copies.${copies ?? (homozygous ? 'BOTH_UNCONFIRMED' : 'NOT_ASKED')}`);

/** On one line, for paper. */
export const variantsAsText = (t: Translate, variants: Variant[]): string =>
  variants
    .map(
      ({ input, readAs, ...rest }) =>
        `${variantInWords(t, readAs ?? '') ?? readAs ?? input} (${copiesOf(t, rest)})`,
    )
    .join('; ');

/** A person's variants under their standard names, with what was typed wherever that differs. */
export function VariantsAsRead({ variants }: { variants: Variant[] }): ReactNode {
  const t = useText();
  if (variants.length === 0) return t('person.variants.none');
  return (
    <Stack spacing={1}>
      {variants.map(({ input, readAs, homozygous, copies }, index) => (
        <TwoLines
          key={index}
          first={
            <>
              <VariantName>{readAs ?? input}</VariantName>
              {` (${copiesOf(t, { copies, homozygous })})`}
            </>
          }
          second={
            readAs === null
              ? t('person.variants.unread')
              : !input.startsWith(readAs) && (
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
