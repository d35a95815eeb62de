import { fileURLToPath } from 'node:url';
import { preview } from 'vite';
import { CONTENT_SECURITY_POLICY } from '../policy.ts';

/** Serves the built site from a subfolder, on a free port. The policy is a header too, since only that binds workers. */
export default async function serve() {
  const server = await preview({
    configFile: false,
    root: fileURLToPath(new URL('..', import.meta.url)),
    base: '/playground/',
    preview: { host: '127.0.0.1', port: 0 },
    plugins: [
      {
        name: 'policy-header',
        configurePreviewServer: ({ middlewares }) => {
          middlewares.use(({ url }, response, next) => {
            // That frame has a policy of its own.
            if (!url?.includes('cpython-frame')) response.setHeader('Content-Security-Policy', CONTENT_SECURITY_POLICY);
            next();
          });
        },
      },
    ],
  });
  process.env.PLAYGROUND_URL = server.resolvedUrls!.local[0];
  return () => server.close();
}
