import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { firstScriptPlugin } from './build/first-script-plugin.js';
import { parsedMessagesPlugin } from './build/parsed-messages-plugin.js';
import { precompressPlugin } from './build/precompress-plugin.js';
import { unusedCodePlugin } from './build/unused-code-plugin.js';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

const target = ['safari15.6', 'chrome106'];

// Libraries' "use client" and "use no memo" lines mean nothing in these bundles.
const checks = { moduleLevelDirective: false, pluginTimings: false };

export default defineConfig(({ command }) => ({
  plugins: [
    react(),
    firstScriptPlugin(target),
    parsedMessagesPlugin(),
    unusedCodePlugin(),
    precompressPlugin(),
  ],
  resolve: { alias: { '@locales': path('../locales'), '@shared': path('../server/src/shared') } },
  // Messages are read as one object.
  json: { namedExports: false },
  worker: { format: 'es' },
  // The explorer's editor imports its workers in a way that only Vite itself can resolve.
  optimizeDeps: { exclude: ['graphiql/setup-workers/vite', '@graphiql/react/setup-workers/vite'] },
  environments: {
    client: {
      build: {
        outDir: 'dist/browser',
        target,
        assetsInlineLimit: 0,
        reportCompressedSize: false,
        chunkSizeWarningLimit: 4000, // The explorer's editor.
        rolldownOptions: {
          input: [path('index.html'), path('playground.html')],
          checks,
          // The first script lists every other, so their names are short.
          output: {
            chunkFileNames: ({ isDynamicEntry }) =>
              isDynamicEntry ? 'assets/[name]-[hash:7].js' : 'assets/[hash:7].js',
          },
        },
      },
    },
    // The renderer is built with all it imports, so the installed site needs no client package.
    ssr: {
      ...(command === 'build' && {
        resolve: { noExternal: true },
        define: { 'process.env.NODE_ENV': '"production"' },
      }),
      build: {
        outDir: 'dist/server',
        copyPublicDir: false,
        // The fonts and the preview image, which only the page's head names.
        emitAssets: true,
        assetsInlineLimit: 0,
        rolldownOptions: {
          input: path('src/entry-server.tsx'),
          // The server imports at once what the browser fetches on demand.
          checks: { ...checks, ineffectiveDynamicImport: false },
          output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
        },
      },
    },
  },
}));
