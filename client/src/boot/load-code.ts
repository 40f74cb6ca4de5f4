// Fetched once the page is on the screen.
import { fetchOwnFonts } from './late-fonts';
import { nextTurn } from './next-turn';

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

/** All of it is on its way already. Run as one, it would freeze a cheap phone. */
const STEPS = [
  () => import('react-dom/client'),
  () => import('../ui/theme/DisplayProvider'),
  // Its first use reads the browser's list of languages.
  () => Intl.NumberFormat.supportedLocalesOf('en'),
];

async function start(): Promise<void> {
  for (const step of STEPS) {
    await step();
    await nextTurn();
  }
  await (await import('../entry-browser')).start();
  fetchOwnFonts();
}

start().catch(showFailure);
