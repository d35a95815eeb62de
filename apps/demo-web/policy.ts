/** All that the site needs. The SDK's share is `'wasm-unsafe-eval'`, `worker-src`, `connect-src` and `frame-src`. */
export const CONTENT_SECURITY_POLICY: string = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  // CPython and its packages come from these two, and run in a frame.
  "connect-src 'self' https://cdn.jsdelivr.net/pyodide/ https://files.pythonhosted.org",
  "frame-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  // For the images that scripts display.
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');
