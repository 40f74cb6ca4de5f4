import '@fontsource/golos-text/400.css';
import '@fontsource/golos-text/600.css';
import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';
import './look.css';
import './layout.css';
import { Global } from '@emotion/react';
import { createRoot } from 'react-dom/client';
import { DisplayProvider, readDisplay } from '../ui/theme/DisplayProvider';
import { GLOBAL_STYLES } from '../ui/theme/global-styles';
import { Explorer, type Words } from './Explorer';
import { leaveEditorsOnEscape, returnFocusFromDialogs } from './keyboard';
import { keepMarkupRepaired } from './repair-markup';

const root = document.getElementById('root') as HTMLElement;

leaveEditorsOnEscape();
returnFocusFromDialogs();
keepMarkupRepaired(root);

// The server has written the reader's display and words into the page.
const display = readDisplay(document.documentElement.dataset);
Object.assign(document.documentElement.dataset, display);

createRoot(root).render(
  <DisplayProvider initial={display}>
    <Global styles={GLOBAL_STYLES} />
    <Explorer words={root.dataset as Words} />
  </DisplayProvider>,
);
