import { conformance } from './conformance/index.ts';
import { NODE_PLACEMENTS } from './node-placements.ts';

NODE_PLACEMENTS.forEach(conformance);
