import { SHORT_TEXT } from '@shared/validation/fields';
import { MessageCircleQuestion, Siren } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { SearchBox } from '../../features/search/SearchBox';
import { SearchResults } from '../../features/search/SearchResults';
import { usePaths } from '../../lib/paths';
import { Page } from '../../ui/Page';
import { Shortcut, Shortcuts } from '../../ui/Shortcut';
import { useText } from '../../ui/useText';

export default function SearchPage(): ReactNode {
  const t = useText();
  const paths = usePaths();
  const text = (useSearchParams()[0].get('q') ?? '').trim().slice(0, SHORT_TEXT);
  return (
    <Page title={t('search.title')} lead={t('search.lead')} width={44}>
      <SearchBox text={text} />
      <SearchResults text={text} />
      <Shortcuts>
        <Shortcut to={paths.answers} icon={MessageCircleQuestion}>
          {t('answers.all')}
        </Shortcut>
        <Shortcut to={paths.urgent} icon={Siren}>
          {t('urgent.title')}
        </Shortcut>
      </Shortcuts>
    </Page>
  );
}
