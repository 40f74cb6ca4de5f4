import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { NAME_LENGTH } from '@shared/validation/gene-variant';
import { useFormikContext } from 'formik';
import { useEffect, useState, type ReactNode } from 'react';
import { Row, SmallPrint } from '../../ui/layout';
import { Notice } from '../../ui/Notice';
import { useText } from '../../ui/useText';
import { useGeneVariantCheckQuery, type GeneVariantCheckQuery } from './Curation.generated';
import { DerivedFields } from './DerivedFields';

const TYPING_PAUSE = 400;

type Names = Record<'cdnaChange' | 'proteinChange' | 'nameAsPublished', string>;

/** The names in the form once the typing pauses, and whether it has. */
function useSettledNames(): { names: Names; isSettled: boolean } {
  const { cdnaChange, proteinChange, nameAsPublished } = useFormikContext<Names>().values;
  const [names, setNames] = useState({ cdnaChange, proteinChange, nameAsPublished });
  useEffect(() => {
    const timer = setTimeout(
      () => setNames({ cdnaChange, proteinChange, nameAsPublished }),
      TYPING_PAUSE,
    );
    return () => clearTimeout(timer);
  }, [cdnaChange, proteinChange, nameAsPublished]);
  return { names, isSettled: names.cdnaChange === cdnaChange };
}

function Findings({
  check,
  names,
}: {
  check: GeneVariantCheckQuery['check'];
  names: Names;
}): ReactNode {
  const t = useText();
  const { setFieldValue } = useFormikContext();
  const duplicates = check.duplicates.map(
    ({ cdnaChange, nameAsPublished, sourceType, published }) =>
      t('curation.check.duplicate', {
        name: nameAsPublished ?? cdnaChange,
        source: sourceType,
        status: t(published ? 'common.published' : 'common.draft'),
      }),
  );
  const warnings = [...new Set([...check.warnings, ...duplicates])];
  const isRespelled = check.cdnaChange !== names.cdnaChange.trim();
  return (
    <>
      {warnings.length > 0 && (
        <Notice tone="error" heading={t('curation.check.warning')} data-testid="name-warning">
          {warnings.map((warning) => (
            <p key={warning}>{warning}</p>
          ))}
          <Row>
            {check.candidates.map((name) => (
              <Button
                key={name}
                size="small"
                onClick={() => void setFieldValue('cdnaChange', name)}
              >
                {t('curation.check.use', { value: name })}
              </Button>
            ))}
          </Row>
        </Notice>
      )}
      {(isRespelled || check.remarks.length > 0) && (
        <Notice
          heading={t('curation.check.savedAs', { name: check.cdnaChange })}
          data-testid="name-reading"
        >
          <p>
            {[
              ...check.remarks,
              isRespelled && !names.nameAsPublished && t('curation.check.spellingKept'),
            ]
              .filter(Boolean)
              .join(' ')}
          </p>
        </Notice>
      )}
    </>
  );
}

/** What the genetics engine makes of the name being typed. It changes hers only when asked to. */
export function NameCheck({ id }: { id: string | undefined }): ReactNode {
  const t = useText();
  const { names, isSettled } = useSettledNames();
  const skip = names.cdnaChange.trim() === '' || names.cdnaChange.length > NAME_LENGTH;
  const query = useGeneVariantCheckQuery({
    variables: { input: { ...names, id } },
    skip,
    fetchPolicy: 'no-cache',
  });
  // The last answer stays until the next, so that the form does not jump with every key.
  const check = skip || query.error ? undefined : (query.data ?? query.previousData)?.check;
  const isStale = !isSettled || query.loading;

  return (
    <Stack
      component="section"
      aria-label={t('curation.check.title')}
      spacing={2}
      sx={{ overflowWrap: 'anywhere', ...(skip && { mt: -3 }) }}
    >
      <Stack role="status" spacing={2} aria-busy={isStale}>
        {query.error && <SmallPrint>{t('curation.check.failed')}</SmallPrint>}
        {check && <Findings check={check} names={names} />}
      </Stack>
      {check && <DerivedFields derived={check.derived} isStale={isStale} />}
    </Stack>
  );
}
