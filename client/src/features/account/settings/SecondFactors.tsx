import Button from '@mui/material/Button';
import { KeyRound, Smartphone } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Loaded } from '../../../lib/api/Loaded';
import { reload, useLiveRefresh } from '../../../lib/api/useLiveRefresh';
import { useFormat } from '../../../lib/format';
import { useViewerChangedSubscription } from '../../../lib/session/Session.generated';
import { RowActions } from '../../../ui/cells';
import { Row } from '../../../ui/layout';
import { PageSection } from '../../../ui/Page';
import { Empty } from '../../../ui/states';
import { useToast } from '../../../ui/Toasts';
import { useText, type MessageId } from '../../../ui/useText';
import {
  AddPasskeyDialog,
  RemoveFactorDialog,
  ReplaceCodesDialog,
  type FactorDialogProps,
} from './factor-dialogs';
import { AddTotpDialog } from './AddTotpDialog';
import { ItemList } from './ItemList';
import { RecoveryCodesDialog } from './RecoveryCodesDialog';
import { useSecondFactorsQuery } from './SecondFactors.generated';

export function SecondFactors(): ReactNode {
  const t = useText();
  const toast = useToast();
  const format = useFormat();
  const query = useSecondFactorsQuery();
  useViewerChangedSubscription(useLiveRefresh(query));
  const [dialog, setDialog] = useState<ReactNode>(null);
  const close = (): void => setDialog(null);

  const ending = (success: MessageId): FactorDialogProps => ({
    onClose: close,
    onDone({ recoveryCodes = [] }) {
      const finish = (): void => {
        close();
        toast.success(t(success));
      };
      reload(query);
      if (recoveryCodes.length === 0) finish();
      else setDialog(<RecoveryCodesDialog codes={recoveryCodes} onSaved={finish} />);
    },
  });

  return (
    <PageSection title={t('factors.title')} lead={t('factors.lead')} testId="second-factors">
      <Loaded query={query} failure="factors.loadFailed">
        {({ secondFactors, recoveryCodesLeft }) =>
          secondFactors.length === 0 ? (
            <Empty>{t('factors.empty')}</Empty>
          ) : (
            <ItemList
              items={[
                ...secondFactors.map(({ id, kind, name, createdAt }) => ({
                  id,
                  name,
                  detail: t(`factors.added.${kind}`, { date: format.date(createdAt) }),
                  action: (
                    <RowActions
                      name={name}
                      onDelete={() =>
                        setDialog(
                          <RemoveFactorDialog id={id} name={name} {...ending('factors.removed')} />,
                        )
                      }
                    />
                  ),
                })),
                {
                  id: 'codes',
                  name: t('recovery.title'),
                  detail: t('recovery.left', { count: recoveryCodesLeft }),
                  action: (
                    <Button
                      size="small"
                      onClick={() =>
                        setDialog(<ReplaceCodesDialog {...ending('recovery.replaced')} />)
                      }
                      data-testid="replace-codes"
                    >
                      {t('recovery.replace')}
                    </Button>
                  ),
                },
              ]}
            />
          )
        }
      </Loaded>
      <Row>
        <Button
          onClick={() => setDialog(<AddTotpDialog {...ending('factors.added')} />)}
          data-testid="add-totp"
        >
          <Smartphone />
          {t('factors.addTotp')}
        </Button>
        <Button
          onClick={() => setDialog(<AddPasskeyDialog {...ending('factors.added')} />)}
          data-testid="add-passkey"
        >
          <KeyRound />
          {t('factors.addPasskey')}
        </Button>
      </Row>
      {dialog}
    </PageSection>
  );
}
