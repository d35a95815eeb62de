import { describeLikeCPython } from './like-cpython.ts';
import { everyPlatform } from './platforms.ts';
import { ROOT } from './scenarios.ts';

for (const platform of everyPlatform()) describeLikeCPython('scratch', platform, () => ({ scratch: ROOT }));
