// Remakes the root `dist` after a package has been compiled again.
import { assemblePackage } from './package/assemble.ts';

await assemblePackage();
