import Button from '@mui/material/Button';
import { Children, Component, type ReactNode } from 'react';
import { focusAround } from './focus';
import { Notice } from './Notice';
import { useText } from './useText';

interface CrashedProps {
  onRetry: () => void;
  aside?: ReactNode;
  children?: ReactNode;
}

export function Crashed({ onRetry, aside, children }: CrashedProps): ReactNode {
  const t = useText();
  return (
    <Notice tone="error" role="alert" heading={t('crash.part')} aside={aside} data-testid="crashed">
      {children}
      <div>
        <Button
          onClick={({ currentTarget }) => {
            focusAround(currentTarget);
            onRetry();
          }}
          data-testid="retry"
        >
          {t('common.retry')}
        </Button>
      </div>
    </Notice>
  );
}

interface Props {
  /** Fetches again whatever the part was drawn from. */
  refresh?: () => unknown;
  fallback?: (retry: () => void) => ReactNode;
  children: ReactNode;
}

interface State {
  hasCrashed: boolean;
}

/** If what is inside throws, a retry takes its place and the rest of the page lives on. */
export class Contained extends Component<Props, State> {
  override state = { hasCrashed: false };

  static getDerivedStateFromError(): State {
    return { hasCrashed: true };
  }

  /** New children may be drawn from new data, and so deserve a try. */
  override componentDidUpdate({ children }: Props, { hasCrashed }: State): void {
    if (hasCrashed && this.state.hasCrashed && children !== this.props.children)
      this.setState({ hasCrashed: false });
  }

  private readonly retry = (): void => {
    this.props.refresh?.();
    this.setState({ hasCrashed: false });
  };

  override render(): ReactNode {
    if (!this.state.hasCrashed) return this.props.children;
    return this.props.fallback?.(this.retry) ?? <Crashed onRetry={this.retry} />;
  }
}

/** Contains each child by itself. */
export function Parts({ refresh, children }: Omit<Props, 'fallback'>): ReactNode {
  return Children.map(children, (child) => <Contained refresh={refresh}>{child}</Contained>);
}
