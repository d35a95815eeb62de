import { PythonError } from '@monty-sdk/core';
import { invalid, isPlainObject } from '../set-up.ts';

/**
 * Headers that frame the message, or that could make a server use another host, path or method than the one we checked.
 */
const RESERVED = new RegExp(
  `^(host|connection|keep-alive|upgrade|te|trailer|transfer-encoding|content-length|expect|forwarded|proxy-.*|` +
    `x-forwarded-.*|x-host|x-(original|rewrite)-ur[il]|x-(http-)?method(-override)?)$`,
);
const SECRET_NAME = /auth|cookie|token|key|secret|passw|credential|signature|session/;
/** Anything shorter could be in a response by chance. */
const MIN_SECRET_LENGTH = 8;
const MAX_HEADER_CHARS = 64 * 1024;

/** @throws MontyError `invalid-argument`, which never quotes a value, as the platform's own error would. */
export function hostHeaders(given: unknown = {}, owner: string = 'http'): Headers {
  if (!isPlainObject(given)) throw invalid(`The "headers" of ${owner} must be an object of strings.`);
  const headers = new Headers();
  for (const [name, value] of Object.entries(given)) {
    if (!trySet(headers, name, value))
      throw invalid(`The header "${name}" of ${owner} needs a valid name and one line of text.`);
  }
  return headers;
}

/** @throws PythonError */
export function scriptHeaders(given: Readonly<Record<string, string>>): Headers {
  const headers = new Headers();
  let size = 0;
  for (const [name, value] of Object.entries(given)) {
    size += name.length + value.length + ': \r\n'.length;
    if (size > MAX_HEADER_CHARS)
      throw new PythonError('ValueError', `the headers may have ${MAX_HEADER_CHARS} characters`);
    if (isReservedHeader(name)) {
      throw new PythonError('PermissionError', `a script may not set the header ${JSON.stringify(name)}`);
    }
    if (!trySet(headers, name, value)) {
      throw new PythonError(
        'ValueError',
        `the header ${JSON.stringify(name)} needs a valid name and one line of Latin-1`,
      );
    }
  }
  return headers;
}

function trySet(headers: Headers, name: string, value: unknown): boolean {
  if (typeof value !== 'string' || /[^\t -~\x80-\xff]/.test(value.trim())) return false;
  try {
    headers.set(name, value);
    return true;
  } catch {
    return false;
  }
}

export function isReservedHeader(name: string): boolean {
  return RESERVED.test(name.toLowerCase().replaceAll('_', '-'));
}

export function isSecretHeader(name: string): boolean {
  return SECRET_NAME.test(name);
}

/** The host's credentials that one call has sent, so that a server which repeats them does not show them to Python. */
export class Secrets {
  readonly #texts = new Set<string>();

  noteHeader(name: string, value: string): void {
    const parts = name === 'cookie' ? value.split(/;\s*/).map((pair) => pair.slice(pair.indexOf('=') + 1)) : [];
    // What follows a scheme such as `Bearer` is the secret.
    for (const part of [value.replace(/^\w+ +/, ''), ...parts]) this.note(part);
  }

  note(secret: string): void {
    if (secret.length < MIN_SECRET_LENGTH) return;
    const json = JSON.stringify(secret).slice(1, -1);
    this.#texts.add(secret).add(encodeURIComponent(secret)).add(json).add(json.replaceAll('/', '\\/'));
  }

  areIn(bytes: Uint8Array): boolean {
    if (this.#texts.size === 0) return false;
    const text = new TextDecoder().decode(bytes);
    return [...this.#texts].some((secret) => text.includes(secret));
  }

  hide(text: string): string {
    let hidden = text;
    for (const secret of this.#texts) hidden = hidden.replaceAll(secret, '[redacted]');
    return hidden;
  }
}
