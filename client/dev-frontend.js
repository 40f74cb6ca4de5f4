// The server's `Frontend` for `npm run dev`: Vite compiles each module as it is asked for.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { createServer } from 'vite';

export async function startDevFrontend() {
  const vite = await createServer({
    root: fileURLToPath(new URL('.', import.meta.url)),
    appType: 'custom',
    server: { middlewareMode: true, ws: { host: '127.0.0.1' } },
  });
  const html = async (name) =>
    vite.transformIndexHtml(`/${name}`, await readFile(new URL(name, import.meta.url), 'utf8'));

  return {
    isDevelopment: true,
    assets: vite.middlewares,
    playground: () => html('playground.html'),
    publicPaths: async () => (await vite.ssrLoadModule('/src/entry-server.tsx')).publicPaths,
    async renderPage(request) {
      const { renderPage } = await vite.ssrLoadModule('/src/entry-server.tsx');
      return renderPage(await html('index.html'), request);
    },
    close: () => vite.close(),
  };
}
