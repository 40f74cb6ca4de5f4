import '@testing-library/jest-dom';
import { configure } from '@testing-library/react';

// The first render of a page compiles its code, on a machine that is running other tests too.
configure({ asyncUtilTimeout: 10_000 });

// jsdom lays nothing out, and there is no server to open a socket to.
Element.prototype.scrollIntoView = () => undefined;
Object.assign(HTMLDialogElement.prototype, {
  show() {
    this.open = true;
  },
  close() {
    this.open = false;
  },
});
Object.assign(window, {
  scrollTo: () => undefined,
  WebSocket: undefined,
  ResizeObserver: class {
    observe() {}
    disconnect() {}
  },
});

// A text box measures itself at each render, for which jsdom would match every rule of the page.
const { getComputedStyle } = window;
window.getComputedStyle = (element) =>
  element instanceof HTMLTextAreaElement ? element.style : getComputedStyle(element);

// Every test gets only the messages that a browser would have downloaded, and fails if it lacks one.
const missing = new Set();
const logError = console.error;
console.error = (error, ...rest) =>
  error?.code === 'MISSING_TRANSLATION'
    ? missing.add(error.descriptor.id)
    : logError(error, ...rest);
afterEach(() => {
  const missingMessages = [...missing];
  missing.clear();
  expect({ missingMessages }).toEqual({ missingMessages: [] });
});

// jsdom keeps no timings.
performance.getEntriesByType = () => [];
