import '@fontsource/golos-text/400.css';
import '@fontsource/golos-text/600.css';
import 'graphiql/setup-workers/vite';
import 'graphiql/style.css';
import './look.css';
import './layout.css';
import { createRoot } from 'react-dom/client';
import { DisplayProvider, readDisplay } from '../ui/theme/DisplayProvider';
import { Explorer, type Words } from './Explorer';
import { leaveEditorsOnEscape, returnFocusFromDialogs } from './keyboard';
import { keepMarkupRepaired } from './repair-markup';

const root = document.getElementById('root') as HTMLElement;

leaveEditorsOnEscape();
returnFocusFromDialogs();
keepMarkupRepaired(root);

// The server has written the reader's display and words into the page.
createRoot(root).render(
  <DisplayProvider initial={readDisplay(document.documentElement.dataset)}>
    <Explorer words={root.dataset as Words} />
  </DisplayProvider>,
);
