// `npm run dev`: the real server, with Vite compiling the client on demand.
import { readFile } from 'node:fs/promises';
import { serve } from '../src/cli/serve';
import { readConfig } from '../src/platform/config/config';
import { OperatorError } from '../src/platform/config/operator-error';
import { packagePath } from '../src/platform/paths';
import type { RenderPage } from '../src/shared/pages';

async function develop(): Promise<void> {
  const config = readConfig(process.env);
  const { createServer } = await import('vite');
  const vite = await createServer({
    root: packagePath('client'),
    appType: 'custom',
    server: { middlewareMode: true },
  });
  const html = async (name: string): Promise<string> =>
    vite.transformIndexHtml(`/${name}`, await readFile(packagePath('client', name), 'utf8'));

  await serve(config, {
    isDevelopment: true,
    assets: vite.middlewares,
    playground: () => html('playground.html'),
    async renderPage(request) {
      const entry = await vite.ssrLoadModule('/src/entry-server.tsx');
      return (entry.renderPage as RenderPage)(await html('index.html'), request);
    },
  }).finally(() => vite.close());
}

develop().catch((error: unknown) => {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exitCode = 1;
});
