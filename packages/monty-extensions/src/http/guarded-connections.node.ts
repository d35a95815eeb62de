import dns from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import { PythonError } from '@monty-sdk/core';
import ipaddr from 'ipaddr.js';
import { Agent, buildConnector, fetch, type RequestInit as UndiciInit } from 'undici';

/** All public IPv6 is in here. Outside it, `range()` calls some spellings of IPv4 addresses unicast. */
const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
/** Azure serves each machine its own settings at this address, which is in a public range. */
const AZURE_HOST = '168.63.129.16';

function isPublic(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  if (address.range() !== 'unicast') return false;
  return address.kind() === 'ipv4' ? address.toString() !== AZURE_HOST : address.match(GLOBAL_IPV6);
}

function refusal(hostname: string): PythonError {
  return new PythonError('PermissionError', `${hostname} is not a public address`);
}

/** The socket connects to what this gives, so a name cannot change its answer between the check and the connection. */
const lookup: LookupFunction = (hostname, options, callback) => {
  dns.lookup(hostname, { ...options, all: true }, (error, addresses) => {
    if (error) return callback(error, []);
    const [first] = addresses;
    if (!first || !addresses.every(({ address }) => isPublic(address))) return callback(refusal(hostname), []);
    return options.all ? callback(null, addresses) : callback(null, first.address, first.family);
  });
};

const connect = buildConnector({ lookup });

/** Our own pool, so that no connection which other code opened is used, and no proxy. Idle sockets do not hold Node. */
const dispatcher = new Agent({
  connect(options, callback) {
    // An address that is written out is never looked up.
    const hostname = options.hostname.replace(/^\[|\]$/g, '');
    if (isIP(hostname) && !isPublic(hostname)) callback(refusal(hostname), null);
    else connect(options, callback);
  },
});

export async function guardedFetch(url: URL, init: RequestInit): Promise<Response> {
  const headers = [...new Headers(init.headers)];
  return (await fetch(url, { ...(init as UndiciInit), headers, dispatcher })) as unknown as Response;
}
