import {
  createContext,
  lazy,
  Suspense,
  use,
  useState,
  type ComponentType,
  type ReactNode,
} from 'react';
import { Prose } from './layout';
import type { MarkdownProps } from './Markdown';
import { Loading } from './states';
import { useHydrated } from './useHydrated';

/** Given on the server, which cannot wait for an import. */
export const ServerMarkdown = createContext<((props: MarkdownProps) => ReactNode) | null>(null);

const AsWritten = ({ children, lang }: MarkdownProps): ReactNode => (
  <Prose lang={lang}>{children}</Prose>
);

const LoadedMarkdown = lazy<ComponentType<MarkdownProps>>(() =>
  import('./Markdown').then(
    ({ Markdown }) => ({ default: Markdown }),
    () => ({ default: AsWritten }),
  ),
);

/** Tells React to leave alone what is there. */
const AS_SERVED = { __html: '' };
const NO_BOX = { display: 'contents' };

/** Keeps the HTML that came with the page, so the parser is downloaded only for a text that did not. */
export function ServedMarkdown(props: MarkdownProps): ReactNode {
  const drawOnServer = use(ServerMarkdown);
  const [served, setServed] = useState(useHydrated() ? null : props.children);
  if (served !== null && served !== props.children) setServed(null);

  if (drawOnServer) return <div style={NO_BOX}>{drawOnServer(props)}</div>;
  if (served !== null)
    return <div style={NO_BOX} dangerouslySetInnerHTML={AS_SERVED} suppressHydrationWarning />;
  return (
    <Suspense fallback={<Loading />}>
      <LoadedMarkdown {...props} />
    </Suspense>
  );
}
