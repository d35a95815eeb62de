// The resolver and the connector are both stubs. Whatever address the code under test asks for is only written down,
// and the socket goes to our own server on loopback, so not even a broken guard could reach anything else.
import dns from 'node:dns';
import { once } from 'node:events';
import net from 'node:net';
import tls from 'node:tls';
import { unwrap } from '@monty-sdk/core';
import { http, type HttpOptions } from '@monty-sdk/extensions';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { HOME, openRuntime, raised, trail } from './helpers.ts';

const PUBLIC = '93.184.216.34';
const SPECIAL_V4 =
  `0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.1 127.0.0.1 127.9.9.9 168.63.129.16 169.254.1.1 172.16.0.1 192.0.0.8
  192.0.2.1 192.88.99.1 192.168.1.1 198.18.0.1 198.51.100.1 203.0.113.1 224.0.0.1 240.0.0.1 255.255.255.255`.split(
    /\s+/,
  );
const SPECIAL_V6 =
  `:: ::1 ::10.0.0.1 ::ffff:10.0.0.1 ::ffff:7f00:1 ::ffff:0:a00:1 64:ff9b::a00:1 64:ff9b:1::1 100::1 2001::1
  2001:db8::1 2002:a00:1::1 3fff::1 fc00::1 fd00::1 fe80::1 fec0::1 ff02::1`.split(/\s+/);
const SPELLINGS = ['2130706433', '0x7f000001', '0177.0.0.1', '127.1', '0', '127.0.0.1.', '%31%32%37.1', '①②⑦.0.0.1'];

const { hostname: LOOPBACK, port: PORT } = new URL(HOME);
let answers: Record<string, () => string[]>;
let asked: string[];

vi.spyOn(dns, 'lookup').mockImplementation(((hostname, _, callback: (...results: unknown[]) => void) => {
  const found = answers[hostname]?.().map((address) => ({ address, family: net.isIP(address) }));
  setImmediate(callback, found ? null : Object.assign(new Error('internal detail'), { code: 'ENOTFOUND' }), found);
}) as never);

// oxlint-disable-next-line typescript/unbound-method -- it is called with the socket as `this`
const realConnect = net.Socket.prototype.connect;
vi.spyOn(net.Socket.prototype, 'connect').mockImplementation(function (this: net.Socket, ...args: unknown[]) {
  const [{ host, lookup = dns.lookup }, onConnect] = args.flat() as [net.TcpNetConnectOpts, (() => void)?];
  const redirected: net.LookupFunction = (_, __, callback) => {
    const arrive = (error: Error | null, found: dns.LookupAddress[]) => {
      if (!error) asked.push(...found.map(({ address }) => address));
      callback(error, LOOPBACK, 4);
    };
    if (net.isIP(host!)) setImmediate(arrive, null, [{ address: host, family: 0 }]);
    else (lookup as net.LookupFunction)(host!, { all: true }, arrive as never);
  };
  const options = { host: 'stub.invalid', port: Number(PORT), lookup: redirected, autoSelectFamily: false };
  return Reflect.apply(realConnect, this, [options, onConnect]);
});

// No test runs unless the stub is shown to catch both kinds of socket.
beforeAll(async () => {
  asked = [];
  const target = { host: LOOPBACK, port: Number(PORT) };
  for (const open of [() => net.connect(target), () => tls.connect(target)]) {
    const socket = open();
    await once(socket, 'connect');
    socket.destroy();
  }
  if (asked.length !== 2) throw new Error('The connector is not stubbed.');
});

beforeEach(() => {
  answers = {};
  asked = [];
});
afterAll(() => void vi.restoreAllMocks());

const get = (url: string, options: Partial<HttpOptions> = {}) =>
  openRuntime({ extensions: [http({ allow: 'public', ...options })] }).execute('http_get(url)', { inputs: { url } })
    .result;
const refused = raised('PermissionError', 'is not a public address');

test('reaches public addresses, by name or written out', async () => {
  answers['site.test'] = () => [PUBLIC, '2606:2800:220:1::1'];
  for (const host of ['site.test', PUBLIC, '[2606:2800:220:1::2]'])
    expect(unwrap(await get(`http://${host}/`))).toBe('hello');
  expect(asked).toEqual([PUBLIC, '2606:2800:220:1::1', PUBLIC, '2606:2800:220:1::2']);
});

test.each(['http', 'https'])('refuses each special address in an %s URL, in every spelling', async (scheme) => {
  for (const host of [...SPECIAL_V4, ...SPELLINGS, ...SPECIAL_V6.map((address) => `[${address}]`)]) {
    expect([host, await get(`${scheme}://${host}/`)]).toMatchObject([host, refused]);
  }
  expect(asked).toEqual([]);
});

test.each(['http', 'https'])('refuses an %s name with any special address, and does not say which', async (scheme) => {
  for (const address of [...SPECIAL_V4, ...SPECIAL_V6, 'fe80::1%eth0']) {
    answers['mixed.test'] = () => [PUBLIC, address];
    expect([address, await get(`${scheme}://mixed.test/`)]).toMatchObject([
      address,
      { error: { type: 'PermissionError', message: 'mixed.test is not a public address' } },
    ]);
  }
  expect(asked).toEqual([]);
});

test('connects to the answer that it checked, and checks a name again for each connection', async () => {
  const turns = [PUBLIC];
  answers['fickle.test'] = () => [turns.shift() ?? '10.0.0.1'];
  expect(unwrap(await get('http://fickle.test/'))).toBe('hello');
  expect(await get('http://fickle.test:8080/')).toMatchObject(refused);
  expect(asked).toEqual([PUBLIC]);
});

test.each(['10.0.0.1', '[::1]', 'inner.test'])('refuses a redirect to %s', async (host) => {
  answers = { 'outer.test': () => [PUBLIC], 'inner.test': () => ['192.168.0.1'] };
  expect(await get(trail().url('http://outer.test/redirect', { to: `http://${host}/` }))).toMatchObject(refused);
  expect(asked.filter((address) => address !== PUBLIC)).toEqual([]);
});

test('an unknown name is an OSError with its code', async () => {
  const result = await get('http://unknown.test/');
  expect(result).toMatchObject({ error: { message: expect.stringMatching(/unknown\.test failed: ENOTFOUND$/) } });
});

test('caps and credentials work as with a list', async () => {
  answers['api.test'] = () => [PUBLIC];
  const headers = ({ host }: URL) => (host === 'api.test' ? { authorization: 'Bearer 0123456789' } : undefined);
  expect(unwrap(await get('http://api.test/echo', { headers }))).toContain('"authorization":"Bearer [redacted]"');
  expect(await get('http://api.test/gzip?size=5000', { maxBytes: 1000 })).toMatchObject(
    raised('OSError', 'larger than'),
  );
});

test('sends a body under the real host name, and takes an answer that has none', async () => {
  answers['api.test'] = () => [PUBLIC];
  const runtime = openRuntime({ extensions: [http({ allow: 'public', methods: ['POST'] })] });
  const send = async (path: string) =>
    unwrap(await runtime.execute(`http_request('http://api.test/${path}', 'POST', body='é')['body']`).result);
  expect(JSON.parse((await send('echo')) as string)).toMatchObject({ body: 'é', headers: { host: 'api.test' } });
  expect(await send('echo?status=204')).toBe('');
  expect(await get('http://api.test/reset')).toMatchObject(raised('ConnectionError', 'ECONNRESET'));
  expect(await get('http://api.test/silent', { timeoutMs: 50 })).toMatchObject(raised('TimeoutError', '50 ms'));
});

test('fixed credentials are refused at set-up, since any server would get them', () => {
  expect(() => http({ allow: 'public', headers: { 'X-Key': 'x' } })).toThrow('would go to any server');
  expect(() => http({ allow: 'public', headers: { 'User-Agent': 'bot' } })).not.toThrow();
});
