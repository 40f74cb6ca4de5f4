import type { ReactNode } from 'react';
import { useFormat } from '../../../lib/format';
import { usePaths } from '../../../lib/paths';
import type { Viewer } from '../../../lib/session/SessionProvider';
import { EmailText } from '../../../ui/EmailText';
import { Facts } from '../../../ui/Facts';
import { Card, Row } from '../../../ui/layout';
import { LinkButton } from '../../../ui/links';
import { PageSection } from '../../../ui/Page';
import { useHydrated } from '../../../ui/useHydrated';
import { useText } from '../../../ui/useText';

export function AccountDetails({ viewer }: { viewer: Viewer }): ReactNode {
  const t = useText();
  const paths = usePaths();
  const format = useFormat();
  // A date depends on the reader's time zone, which the server does not know.
  const hydrated = useHydrated();
  const facts = [
    { label: t('field.email'), value: <EmailText>{viewer.email}</EmailText>, isLong: true },
    {
      label: t('settings.emailStatus'),
      value: t(viewer.emailConfirmedAt ? 'email.confirmed' : 'email.unconfirmed'),
    },
    { label: t('users.role'), value: t(`role.${viewer.role}`) },
    { label: t('settings.memberSince'), value: hydrated && format.date(viewer.createdAt) },
    {
      label: t('settings.loggedInWith'),
      value: t(`settings.assurance.${viewer.assuranceLevel}`),
      testId: viewer.assuranceLevel,
    },
  ];
  return (
    <PageSection title={t('settings.account')}>
      <Card sx={{ gap: 3 }}>
        <Facts facts={facts} />
        <Row>
          <LinkButton to={paths.forgotPassword} data-testid="change-password">
            {t('settings.changePassword')}
          </LinkButton>
        </Row>
      </Card>
    </PageSection>
  );
}
