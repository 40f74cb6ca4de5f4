// `npm run dev`: the real server, with the client compiled on demand.
import { serve } from '../src/cli/serve';
import { readConfig } from '../src/platform/config/config';
import { OperatorError } from '../src/platform/config/operator-error';

async function develop(): Promise<void> {
  const config = readConfig(process.env);
  const { startDevFrontend } = await import('../../client/dev-frontend.js');
  const frontend = await startDevFrontend();
  await serve(config, frontend).finally(frontend.close);
}

develop().catch((error: unknown) => {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exitCode = 1;
});
