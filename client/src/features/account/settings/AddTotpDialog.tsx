import Box from '@mui/material/Box';
import { codeSchema, newFactorSchema } from '@shared/validation/credentials';
import { useState, type ReactNode } from 'react';
import { encode } from 'uqr';
import { resultOf } from '../../../lib/api/payload';
import { FormDialog } from '../../../lib/forms/FormDialog';
import { Prose } from '../../../ui/layout';
import { standaloneLink } from '../../../ui/links';
import { SecretText } from '../../../ui/SecretText';
import { useText } from '../../../ui/useText';
import { CodeField } from '../CodeField';
import { NewFactorFields, type FactorDialogProps } from './factor-dialogs';
import {
  useTotpEnrolMutation,
  useTotpEnrolVerifyMutation,
  type TotpEnrolMutation,
} from './SecondFactors.generated';

/** Dark on light, as cameras expect, but on grey rather than a glaring white. */
function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      width="220"
      shapeRendering="crispEdges"
      style={{ background: '#b5b5b5', borderRadius: 12, maxWidth: '100%' }}
    >
      <path d={squares.join('')} />
    </svg>
  );
}

export function AddTotpDialog({ onClose, onDone }: FactorDialogProps): ReactNode {
  const t = useText();
  const [begin] = useTotpEnrolMutation();
  const [finish] = useTotpEnrolVerifyMutation();
  const [enrolment, setEnrolment] = useState<TotpEnrolMutation['result']['enrolment']>(null);
  const dialog = { title: t('factors.addTotp'), onClose, failure: 'factors.changeFailed' } as const;

  if (!enrolment) {
    return (
      <FormDialog
        key="password"
        {...dialog}
        schema={newFactorSchema}
        initialValues={{ name: '', password: '' }}
        submit={(input) => resultOf(begin({ variables: { input } }))}
        onSuccess={(result) => setEnrolment(result.enrolment)}
        submitLabel={t('common.continue')}
      >
        <NewFactorFields explanation={t('factors.totpBody')} />
      </FormDialog>
    );
  }
  return (
    <FormDialog
      key="code"
      {...dialog}
      schema={codeSchema}
      initialValues={{ code: '' }}
      submit={({ code }) => resultOf(finish({ variables: { id: enrolment.id, code } }))}
      onSuccess={onDone}
      submitLabel={t('verify.submit')}
    >
      <Prose>{t('factors.totpScan')}</Prose>
      <QrCode text={enrolment.uri} label={t('factors.totpQr')} />
      <SecretText data-testid="totp-secret">
        {enrolment.secret.replace(/.{4}(?!$)/g, '$& ')}
      </SecretText>
      <Box component="a" href={enrolment.uri} sx={standaloneLink}>
        {t('factors.totpOpen')}
      </Box>
      <CodeField hint="factors.totpCodeHint" />
    </FormDialog>
  );
}
