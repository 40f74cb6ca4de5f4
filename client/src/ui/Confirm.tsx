import Button from '@mui/material/Button';
import { TriangleAlert } from 'lucide-react';
import { createContext, useCallback, useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { Dialog } from './Dialog';
import { Prose, Row } from './layout';
import { useRequiredContext } from './useRequiredContext';
import { useText } from './useText';

interface Question {
  title: string;
  body?: string;
  /** Below the body, such as a list of what she is about to change. */
  details?: ReactNode;
  /** What the button that says yes is called. */
  action: string;
  isDestructive?: boolean;
}

type Confirm = (question: Question) => Promise<boolean>;

const ConfirmContext = createContext<Confirm | null>(null);

export const useConfirm = (): Confirm => useRequiredContext(ConfirmContext);

/** In place of the browser's own prompt, which is small, white and in another language. */
export function ConfirmProvider({ children }: { children: ReactNode }): ReactNode {
  const t = useText();
  const [asked, setAsked] = useState<(Question & { resolve: (yes: boolean) => void }) | null>(null);
  const confirm = useCallback<Confirm>(
    (question) => new Promise((resolve) => setAsked({ ...question, resolve })),
    [],
  );
  // A question about one page makes no sense on the next.
  const { pathname } = useLocation();
  useEffect(() => () => setAsked(null), [pathname]);

  const answer = (yes: boolean): void => {
    asked?.resolve(yes);
    setAsked(null);
  };

  return (
    <ConfirmContext value={confirm}>
      {children}
      {asked && (
        <Dialog title={asked.title} onClose={() => answer(false)} testId="confirm">
          {asked.body && <Prose>{asked.body}</Prose>}
          {asked.details}
          <Row>
            <Button
              variant="contained"
              color={asked.isDestructive ? 'error' : 'primary'}
              onClick={() => answer(true)}
              data-testid="confirm-yes"
            >
              {asked.isDestructive && <TriangleAlert />}
              {asked.action}
            </Button>
            <Button onClick={() => answer(false)} data-testid="confirm-no">
              {t('common.cancel')}
            </Button>
          </Row>
        </Dialog>
      )}
    </ConfirmContext>
  );
}
