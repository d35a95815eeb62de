import { cpython } from '@monty-sdk/cpython';
import { expect, inject, test } from 'vitest';
import { forFile, lines, MIB, sessionOf, SPIN } from './helpers.ts';

const server = inject('wheelsUrl');
const platform = forFile(cpython({ packages: [], packageDir: server }));

test('host functions block or are awaited, and output streams', async () => {
  const { run } = sessionOf({ platform, externalFunctions: { twice: (n) => n * 2, later: async (n) => n } });
  const code = lines('import asyncio', 'print(twice(2))', 'await asyncio.gather(later(1), later(2))');
  expect(await run(code)).toMatchObject({ stdout: '4\n', value: [1, 2], engine: 'cpython' });
});

test.each([
  ['cpuMs', 300, SPIN],
  ['memoryBytes', 16 * MIB, '"x" * 10**9'],
])('past %s the frame is removed, and the variables are as before', async (limit, amount, code) => {
  const { run, value } = sessionOf({ platform });
  await value('n = 1');
  expect(await run(`n = 2\n${code}`, { limits: { [limit]: amount } })).toMatchObject({ error: { limit } });
  expect(await value('n')).toBe(1);
});

test("Python's JavaScript bridge reaches neither the network nor the page's storage", async () => {
  const url = JSON.stringify(`${server}/canary/browser`);
  const attempts = [
    `{ const request = new XMLHttpRequest(); request.open('GET', ${url}, false); request.send() }`,
    `Object.getPrototypeOf(self).importScripts.call(self, ${url})`,
    "indexedDB.open('a')",
  ];
  // These fail later, so only the server can tell.
  const unanswered = [
    `Object.getPrototypeOf(self).fetch.call(self, ${url})`,
    `import(${url})`,
    `new EventSource(${url})`,
  ];
  const sources = [...attempts, ...unanswered].map(
    (attempt) => `try { ${attempt}; 'began' } catch (error) { error.name }`,
  );
  const { run } = sessionOf({ platform, inputs: { sources } });
  const code = lines(
    'from pyodide.code import run_js',
    'import time',
    'seen = [run_js(s) for s in sources]',
    'time.sleep(0.5)',
  );
  expect(await run(`${code}\n[run_js("origin"), *seen[:3]]`)).toMatchObject({
    value: ['null', 'NetworkError', 'NetworkError', 'SecurityError'],
  });
  expect(await (await fetch(`${server}/heard`)).text()).not.toContain('/canary/browser');
});

test('a packageDir that does not serve Pyodide says what to do', async () => {
  const broken = cpython({ packages: [], packageDir: `${location.origin}/nothing-here` });
  await expect(broken.warmUp()).rejects.toMatchObject({
    code: 'missing-dependency',
    message: expect.stringContaining('npm install'),
  });
});
