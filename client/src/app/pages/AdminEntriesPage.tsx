import type { ReactNode } from 'react';
import { useParams } from 'react-router-dom';
import { EntryList } from '../../features/content/editor/EntryList';
import { PreviewsContext } from '../../features/content/editor/EntryPreview';
import { kindAt } from '../../features/content/editor/kinds';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { useText } from '../../ui/useText';
import { PREVIEWS } from '../content-previews';
import { OwnHead } from '../own-head';
import NotFoundPage from './NotFoundPage';

export default function AdminEntriesPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const kind = kindAt(useParams().kind);
  if (!kind) return <NotFoundPage />;

  return (
    <Page
      title={t(`content.kind.${kind}`)}
      lead={t(`content.kind.${kind}.lead`)}
      back={{ to: paths.adminContent, label: t('content.title') }}
    >
      <OwnHead title={t(`content.kind.${kind}`)} />
      <PreviewsContext value={PREVIEWS}>
        <EntryList key={kind} kind={kind} />
      </PreviewsContext>
    </Page>
  );
}
