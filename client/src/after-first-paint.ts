// The page can be read without script, so its text and fonts get a slow connection to themselves
// until it is on the screen.
const start = (): void => void import('./entry-browser');

new PerformanceObserver(start).observe({ type: 'paint', buffered: true });
// A tab in the background is never painted.
setTimeout(start, 1000);
