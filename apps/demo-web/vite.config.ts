import { defineConfig, type Plugin } from 'vite';
import { CONTENT_SECURITY_POLICY } from './policy.ts';

/** In the page, so that any static host will do. Not in development, where Vite injects styles. */
const policyTag: Plugin = {
  name: 'content-security-policy',
  apply: 'build',
  transformIndexHtml: () => [
    { tag: 'meta', attrs: { 'http-equiv': 'Content-Security-Policy', content: CONTENT_SECURITY_POLICY } },
  ],
};

// The SDK needs no setting here. A relative base lets the site be served from any folder.
export default defineConfig({ base: './', plugins: [policyTag] });
