import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import preact from '@preact/preset-vite';
import { defineConfig, type HtmlTagDescriptor, normalizePath, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { notices } from '../../scripts/notices.ts';

/** A style sheet names the font, so it is no module of the bundle. */
const FONT = dirname(createRequire(import.meta.url).resolve('@fontsource-variable/inter/package.json'));

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self'",
  "img-src 'self'",
  "font-src 'self'",
  "worker-src 'self'",
  "connect-src 'self'",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/**
 * The policy is in the page, so it holds on any static host. Only a header covers the workers too: `deduce web` and
 * some hosts send those that `_headers` lists. The dev server injects styles, and goes without.
 */
const contentSecurityPolicy: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: (): HtmlTagDescriptor[] => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: POLICY }, injectTo: 'head-prepend' },
  ],
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: '_headers', source: `/*\n  Content-Security-Policy: ${POLICY}\n` });
  },
};

/** `src/frame/rules.ts` says why. The page names the chunks that it starts with, so that they are fetched at once. */
const rulesOnDemand: Plugin = {
  name: 'rules-on-demand',
  apply: 'build',
  enforce: 'pre',
  resolveId: (source, importer) =>
    source === './table.ts' && importer?.endsWith('/rules/lookup.ts') === true
      ? normalizePath(fileURLToPath(new URL('src/frame/rules.ts', import.meta.url)))
      : undefined,
  transformIndexHtml(_, { bundle = {} }): HtmlTagDescriptor[] {
    const start = Object.values(bundle).find(({ name }) => name === 'start');
    const files = start?.type === 'chunk' ? [start.fileName, ...start.imports] : [];
    return files.map((file) => ({ tag: 'link', attrs: { rel: 'modulepreload', href: `./${file}` }, injectTo: 'head' }));
  },
};

export default defineConfig({
  base: './',
  worker: { format: 'es' },
  optimizeDeps: { entries: ['index.html', 'src/workers/entry.ts'] },
  build: {
    // `index.html` and docs/playing.md name the same versions.
    target: ['chrome111', 'edge111', 'firefox121', 'safari16.4', 'ios16.4'],
    assetsInlineLimit: 0,
    // The list of chunks to preload would be a kilobyte of the first download, and the service worker has them all anyway.
    modulePreload: false,
  },
  preview: { headers: { 'Content-Security-Policy': POLICY } },
  plugins: [
    preact(),
    contentSecurityPolicy,
    rulesOnDemand,
    notices([FONT]),
    VitePWA({
      strategies: 'injectManifest',
      srcDir: 'service-worker',
      filename: 'sw.ts',
      injectRegister: false,
      injectManifest: { globPatterns: ['**/*.{js,css,html,txt,svg,woff,woff2}'], rollupFormat: 'iife' },
      manifest: {
        name: 'Deduce',
        short_name: 'Deduce',
        description: 'Sudoku and Mastermind with an AutoScan that shows what is still possible.',
        theme_color: '#f7f6f2',
        background_color: '#f7f6f2',
        icons: [
          { src: 'icon-192.png', sizes: '192x192', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png' },
          { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
        ],
      },
    }),
  ],
});
