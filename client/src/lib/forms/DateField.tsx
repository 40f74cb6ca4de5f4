import { useField } from 'formik';
import OutlinedInput from '@mui/material/OutlinedInput';
import type { ReactNode } from 'react';
import { useIntl } from 'react-intl';
import { Labelled, LabelledGroup } from '../../ui/Labelled';
import { Row } from '../../ui/layout';
import { Select } from '../../ui/Select';
import { useText } from '../../ui/useText';
import { useLabelling, type FieldProps } from './form-context';

const MONTHS = Array.from({ length: 12 }, (_, index) => String(index + 1).padStart(2, '0'));

/**
 * Three boxes, held as `2024-03-5`, `2024-03` or `2024`. A phone's own calendar is small and white,
 * takes many taps to reach an old letter's year, and cannot leave the day out.
 */
export function DateField(props: FieldProps): ReactNode {
  const t = useText();
  const intl = useIntl();
  const labelling = useLabelling(props);
  const { id, error } = labelling;
  const [{ value }, , { setValue }] = useField<string>(props.name);
  const [year = '', month = '', day = ''] = value.split('-');

  function change(part: Partial<Record<'year' | 'month' | 'day', string>>): void {
    const parts = Object.values({ year, month, day, ...part }).map((text) =>
      text.replace(/[-\s]/g, ''),
    );
    void setValue(parts.join('-').replace(/-+$/, ''));
  }

  const box = (part: 'day' | 'year', text: string, boxId: string): ReactNode => (
    <Labelled id={boxId} label={t(`form.date.${part}`)}>
      <OutlinedInput
        id={boxId}
        name={`${props.name}-${part}`}
        value={text}
        onChange={(event) => change({ [part]: event.target.value })}
        error={Boolean(error)}
        inputProps={{ inputMode: 'numeric', autoComplete: 'off' }}
        sx={{ width: part === 'day' ? '3.4rem' : '4.6rem' }}
      />
    </Labelled>
  );
  const months = MONTHS.map((number) => ({
    value: number,
    label: intl.formatDate(`2000-${number}`, { month: 'long', timeZone: 'UTC' }),
  }));

  return (
    <LabelledGroup {...labelling}>
      <Row sx={{ alignItems: 'flex-end', gap: 1 }}>
        {box('day', day, id)}
        <Labelled id={`${id}-month`} label={t('form.date.month')}>
          <Select
            id={`${id}-month`}
            name={`${props.name}-month`}
            value={month}
            options={[{ value: '', label: '—' }, ...months]}
            onChange={(chosen) => change({ month: chosen })}
          />
        </Labelled>
        {box('year', year, `${id}-year`)}
      </Row>
    </LabelledGroup>
  );
}
