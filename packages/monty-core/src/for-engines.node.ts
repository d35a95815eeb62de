export { connectProcess } from './native/process.ts';
