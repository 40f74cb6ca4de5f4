import { TestEnvironment } from 'jest-environment-jsdom';

/** jsdom, with the web APIs that it lacks and Node has. */
export default class BrowserEnvironment extends TestEnvironment {
  override async setup() {
    await super.setup();
    Object.assign(this.global, {
      AbortController,
      AbortSignal,
      Headers,
      ReadableStream,
      Request,
      Response,
      structuredClone,
      TextDecoder,
      TextEncoder,
    });
  }
}
