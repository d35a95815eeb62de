// In an example, a comment after `console.log(…)`, or on the lines below it, is what that line prints.
const MARK = '\u001e';
const LOG = 'console.log(';

/** Makes each `console.log` say which line it is on. */
export function markLogs(code: string) {
  const marked = code.split('\n').map((line, at) => line.replaceAll(LOG, `${LOG}'${MARK}${at}', `));
  return `(await import('node:util')).inspect.defaultOptions.depth = 10;\n${marked.join('\n')}`;
}

/** Layout and the quotes round a text are the manual's own choice. */
const squeeze = (text: string) => text.replace(/, then|\\n|[\s']/g, '');

/** Each promise of the example that its output breaks. `…` stands for anything, and `, then` parts several outputs. */
export function brokenPromises(code: string, stdout: string) {
  const outputs = stdout.split(MARK).map((part) => /^(\d+) ([^]*)/.exec(part));
  const lines = code.split('\n');
  return lines.flatMap((line, at) => {
    if (!line.includes(LOG)) return [];
    const below = /^(?: *\/\/.*\n)*/.exec(`${lines.slice(at + 1).join('\n')}\n`)![0].replace(/^ *\/\//gm, '');
    const promised = /; \/\/ (.*)/.exec(line)?.[1] ?? below;
    const printed = outputs.flatMap((output) => (output?.[1] === String(at) ? [output[2]!] : [])).join('');
    const parts = squeeze(promised).split('…');
    const pattern = parts.map((part) => part.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('.*');
    return !promised || new RegExp(`^${pattern}$`).test(squeeze(printed)) ? [] : [{ promised, printed }];
  });
}
