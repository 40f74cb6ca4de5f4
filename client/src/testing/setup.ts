import '@testing-library/jest-dom';
import { configure } from '@testing-library/react';

// The first render of a page compiles its code, on a machine that is running other tests too.
configure({ asyncUtilTimeout: 10_000 });

// jsdom lays nothing out, and there is no server to open a socket to.
Element.prototype.scrollIntoView = () => undefined;
Object.assign(window, {
  scrollTo: () => undefined,
  WebSocket: undefined,
  ResizeObserver: class {
    observe() {}
    disconnect() {}
  },
});
