/** All that the site needs. The SDK's share is `'wasm-unsafe-eval'`, `worker-src` and `connect-src`. */
export const CONTENT_SECURITY_POLICY: string = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "connect-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  // For the images that scripts display.
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
