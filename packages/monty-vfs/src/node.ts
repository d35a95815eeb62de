export { directoryFs } from './directory/directory-fs.ts';
