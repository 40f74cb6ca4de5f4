import Box from '@mui/material/Box';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { SmallPrint } from './layout';
import { color } from './theme/palettes';
import { WithNames } from './WithNames';

export interface LabelledProps {
  id: string;
  label: string;
  hint?: string;
  error?: string;
  required?: boolean;
}

/** The attributes that tie a control to its hint and its error. */
export function ariaOf({
  id,
  hint,
  error,
  required,
}: LabelledProps): Record<string, string | boolean | undefined> {
  return {
    'aria-describedby':
      [hint && `${id}-hint`, error && `${id}-error`].filter(Boolean).join(' ') || undefined,
    'aria-invalid': error ? true : undefined,
    'aria-required': required,
  };
}

export function FieldError({ id, error }: Pick<LabelledProps, 'id' | 'error'>): ReactNode {
  if (!error) return null;
  return (
    <Box
      component="p"
      id={`${id}-error`}
      data-testid="field-error"
      sx={{ display: 'flex', gap: 1, color: color.danger, fontWeight: 600 }}
    >
      <TriangleAlert style={{ marginTop: '0.2em' }} />
      {error}
    </Box>
  );
}

/** A label above its control, where Russian has room to wrap. */
export function Labelled(props: LabelledProps & { children: ReactNode }): ReactNode {
  const { id, label, hint, error, required, children } = props;
  return (
    <Box
      sx={{
        display: 'flex',
        flexDirection: 'column',
        justifyContent: 'flex-end',
        gap: 1,
        minWidth: 0,
      }}
    >
      <Box component="label" htmlFor={id} sx={{ fontWeight: 600, lineHeight: 1.35 }}>
        {label}
        {required && <span aria-hidden>*</span>}
      </Box>
      {hint && (
        <SmallPrint id={`${id}-hint`}>
          <WithNames>{hint}</WithNames>
        </SmallPrint>
      )}
      <FieldError id={id} error={error} />
      {children}
    </Box>
  );
}

/** The same for several controls that make one answer. The first of them has the `id`. */
export function LabelledGroup(props: LabelledProps & { children: ReactNode }): ReactNode {
  const { id, label, hint, error, required, children } = props;
  return (
    <Box
      component="fieldset"
      aria-describedby={ariaOf(props)['aria-describedby'] as string}
      sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 1 }}
    >
      <Box
        component="legend"
        id={`${id}-legend`}
        sx={{ p: 0, mb: 1, fontWeight: 600, lineHeight: 1.35 }}
      >
        {label}
        {required && <span aria-hidden>*</span>}
      </Box>
      {hint && <SmallPrint id={`${id}-hint`}>{hint}</SmallPrint>}
      <FieldError id={id} error={error} />
      {children}
    </Box>
  );
}
