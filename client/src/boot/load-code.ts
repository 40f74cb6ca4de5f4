// Fetched once the page is on the screen.
import { fetchOwnFonts } from './late-fonts';
import { nextTurn } from './next-turn';
import { showFailure } from './show-failure';

/** All of it is on its way already. Run as one, it would freeze a cheap phone. */
const STEPS = [
  () => import('react-dom/client'),
  () => import('../ui/theme/DisplayProvider'),
  // Its first use reads the browser's list of languages.
  () => Intl.NumberFormat.supportedLocalesOf('en'),
  // Whole, or the build would drop its `readingParts`.
  () => import('../entry-browser'),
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
