import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { EntryList } from '../../features/content/editor/EntryList';
import { PreviewsContext } from '../../features/content/editor/EntryPreview';
import { kindAt } from '../../features/content/editor/kinds';
import type { Preload } from '../../lib/api/preload';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';
import { PREVIEWS } from '../content-previews';
import { NOT_FOUND } from '../page-info';
import { useOwnTitle } from '../shell/useRouteEffects';
import NotFoundPage from './NotFoundPage';

export const preload: Preload = (_client, { kind }) =>
  Promise.resolve(kindAt(kind) ? undefined : 'NOT_FOUND');

export default function AdminEntriesPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const kind = kindAt(useParams().kind);
  useOwnTitle(kind ? { title: `content.kind.${kind}` } : NOT_FOUND);
  if (!kind) return <NotFoundPage />;

  return (
    <Page
      title={t(`content.kind.${kind}`)}
      lead={t(`content.kind.${kind}.lead`)}
      back={{ to: paths.adminContent, label: t('content.title') }}
    >
      <PreviewsContext value={PREVIEWS}>
        <EntryList key={kind} kind={kind} />
      </PreviewsContext>
    </Page>
  );
}
