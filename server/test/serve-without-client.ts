// `kcnv2-site serve` with a stand-in for the client, so that tests need no build.
import { serve } from '../src/cli/serve';
import { readConfig } from '../src/platform/config/config';

serve(readConfig(process.env), {
  assets: (_request, _response, next) => next(),
  renderPage: async () => ({ status: 200, html: 'A page' }),
  playground: async () => 'The explorer',
}).catch((error) => {
  console.error(error.message);
  process.exitCode = 1;
});
