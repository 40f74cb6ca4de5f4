// The page can be read without script, so its text and fonts get a slow connection to themselves
// until it is on the screen.
function start(): void {
  // The entry needs both. Asked for by themselves, React and the styling libraries each run as
  // they arrive, instead of with the rest in one turn that would freeze a cheap phone.
  void import('react-dom/client');
  void import('./ui/theme/DisplayProvider');
  void import('./entry-browser');
}

new PerformanceObserver(start).observe({ type: 'paint', buffered: true });
// A tab in the background is never painted.
setTimeout(start, 1000);
