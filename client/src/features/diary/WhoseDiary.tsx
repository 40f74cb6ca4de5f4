import Box from '@mui/material/Box';
import { useId, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { nameAndYearOf } from '../../lib/person-names';
import { Labelled } from '../../ui/Labelled';
import { Select } from '../../ui/Select';
import { SCREEN_ONLY } from '../../ui/theme/measures';
import { useText } from '../../ui/useText';
import type { Diary } from './visit';

/** The choice is in the address, so Back and a reload keep it. An id says nothing about anyone. */
export function useChosenDiary(diaries: Diary[]): Diary | undefined {
  const [params] = useSearchParams();
  return diaries.find(({ id }) => id === params.get('person')) ?? diaries[0];
}

export function WhoseDiary({ diaries }: { diaries: Diary[] }): ReactNode {
  const t = useText();
  const id = useId();
  const [, setParams] = useSearchParams();
  const chosen = useChosenDiary(diaries);
  if (diaries.length < 2) return null;
  return (
    <Box sx={SCREEN_ONLY}>
      <Labelled id={id} label={t('diary.whose')}>
        <Select
          id={id}
          name="person"
          value={chosen!.id}
          options={diaries.map((diary) => ({ value: diary.id, label: nameAndYearOf(t, diary) }))}
          onChange={(person) => setParams({ person }, { replace: true, preventScrollReset: true })}
        />
      </Labelled>
    </Box>
  );
}
