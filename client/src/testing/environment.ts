import { TestEnvironment } from 'jest-environment-jsdom';

/** Node's own refuses the abort signals of jsdom, which the router gives it. */
class SignalBlindRequest extends Request {
  constructor(input, init) {
    super(input, { ...init, signal: undefined });
  }
}

/** jsdom, with the web APIs that it lacks and Node has. */
export default class BrowserEnvironment extends TestEnvironment {
  override async setup() {
    await super.setup();
    Object.assign(this.global, {
      Headers,
      ReadableStream,
      Request: SignalBlindRequest,
      Response,
      structuredClone,
      TextDecoder,
      TextEncoder,
    });
  }
}
