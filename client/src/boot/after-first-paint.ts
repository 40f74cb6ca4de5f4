// The first script, and a small one. The page can be read without any, so its text and fonts get a
// slow connection to themselves until it is on the screen.
import { noteEarlySubmits } from './early-input';
import { surviveTranslation } from './page-translation';

function start(): void {
  // The entry needs both. Asked for by themselves, React and the styling libraries each run as
  // they arrive, instead of with the rest in one turn that would freeze a cheap phone.
  Promise.all([
    import('../entry-browser'),
    import('react-dom/client'),
    import('../ui/theme/DisplayProvider'),
  ])
    .then(([entry]) => entry.start())
    .catch(showFailure);
}

function showFailure(error: unknown): void {
  reportError(error);
  const notice = document.getElementById('script-failed');
  notice?.setAttribute('data-failed', '');
  // The link alone would drop what follows `#`.
  notice?.querySelector('a')?.addEventListener('click', (event) => {
    event.preventDefault();
    location.reload();
  });
}

noteEarlySubmits();
surviveTranslation();

void new Promise((resolve) => {
  new PerformanceObserver(resolve).observe({ type: 'paint', buffered: true });
  // A tab in the background is never painted.
  setTimeout(resolve, 1000);
}).then(start);
