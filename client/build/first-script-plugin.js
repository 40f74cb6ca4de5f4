import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const MARKER = '<!--first script-->';
const SCRIPT_TAGS = /<script type="module"[^>]*><\/script>|<link rel="modulepreload"[^>]*>/g;

async function compile(target) {
  const entry = fileURLToPath(new URL('../src/boot/first-script.ts', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    build: { target, write: false, lib: { entry, formats: ['iife'], name: 'unused' } },
  });
  return output[0].code.trim();
}

/** What the page's script is about to ask for, so that a slow link makes one trip for all of it. */
function preloadsOf(chunk, bundle) {
  const files = new Set(chunk?.dynamicImports);
  for (const file of files) for (const imported of bundle[file].imports) files.add(imported);
  return [...files].map((file) => `<link rel="modulepreload" crossorigin href="/${file}">`);
}

/** Writes `first-script.ts` into the page, and the other scripts into the template that it opens. */
export const firstScriptPlugin = (target) => ({
  name: 'first-script',
  transformIndexHtml: {
    order: 'post',
    async handler(html, { chunk, bundle }) {
      if (!html.includes(MARKER)) return html;
      const tags = new Set([...html.match(SCRIPT_TAGS), ...preloadsOf(chunk, bundle)]);
      const scripts = `<template id="scripts">${[...tags].join('')}</template>`;
      const first = `<script>${await compile(target)}</script>`;
      return html.replace(SCRIPT_TAGS, '').replace(MARKER, () => scripts + first);
    },
  },
});
