// Written into the page itself, so it runs before anything can be pressed or translated. The page
// can be read with no other file, so its text has a slow connection to itself until it is shown.
import { noteEarlySubmits } from './early-input';
import { holdFontsBack } from './late-fonts';
import { surviveTranslation } from './page-translation';
import { showFailure } from './show-failure';

noteEarlySubmits();
surviveTranslation();
holdFontsBack();

const painted = new Promise((resolve) => {
  new PerformanceObserver(resolve).observe({ type: 'paint', buffered: true });
  // A tab in the background is never painted.
  setTimeout(resolve, 1000);
});
const parsed = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));

void Promise.all([painted, parsed]).then(() => {
  const { content } = document.getElementById('scripts') as HTMLTemplateElement;
  document.head.append(...content.querySelectorAll('link'));
  for (const script of content.querySelectorAll('script')) {
    import(/* @vite-ignore */ script.getAttribute('src')!).catch(showFailure);
  }
});
