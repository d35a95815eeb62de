import { config } from 'zod';

// Otherwise zod tries `eval`, and the browser reports that as a breach of the policy. It must be set before any schema is made.
config({ jitless: true });
