import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import type { ReactNode } from 'react';
import { usePaths } from '../../lib/paths';
import { Prose } from '../../ui/layout';
import { LinkButton } from '../../ui/links';
import { Notice } from '../../ui/Notice';
import { useText } from '../../ui/useText';

type Clause =
  | `privacy.${'stored' | 'readers' | 'chats' | 'cookies' | 'choices'}`
  | `terms.${'information' | 'account' | 'data'}`;

export function LegalText({ clauses }: { clauses: Clause[] }): ReactNode {
  const t = useText();
  const paths = usePaths();
  return (
    <>
      <Notice>{t('legal.draft')}</Notice>
      {clauses.map((clause) => (
        <Stack key={clause} component="section" spacing={1.5}>
          <Typography variant="h3" component="h2">
            {t(`${clause}.title`)}
          </Typography>
          <Prose>{t(`${clause}.body`)}</Prose>
        </Stack>
      ))}
      <div>
        <LinkButton to={paths.contact} state={{ topic: 'PRIVACY' }}>
          {t('contact.title')}
        </LinkButton>
      </div>
    </>
  );
}
