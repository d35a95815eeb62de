import { type FileSystem, MontyRuntime } from 'monty-sdk';

// A script sees only the files that you hand it. Here they are
// opfs('playground'), the browser's private storage, under a quota.
// In Node, the same script could be given a real folder:
//
//   mountFs({ '/data': readOnly(directoryFs('./data')) })
//
// With overlayFs, its writes wait until you have reviewed them.
export function createRuntime(fs: FileSystem): MontyRuntime {
  return new MontyRuntime({ os: { fs }, typeCheck: true });
}
