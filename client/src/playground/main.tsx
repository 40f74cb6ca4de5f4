import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';
import './explorer.css';
import { GraphiQL } from 'graphiql';
import { createRoot } from 'react-dom/client';
import { EXAMPLES } from './examples';
import { fetcher } from './fetcher';

const SITE_NAME = 'KCNV2';

createRoot(document.getElementById('root') as HTMLElement).render(
  <GraphiQL fetcher={fetcher} defaultTabs={EXAMPLES} defaultTheme="dark">
    <GraphiQL.Logo>
      <a href="/">{SITE_NAME}</a>
    </GraphiQL.Logo>
  </GraphiQL>,
);
