import { setOwn, shorten } from '@monty-sdk/base';
import { type ExternalCall, PythonError } from '@monty-sdk/core';
import { quote } from '@monty-sdk/core/internal';
import { signatureOf } from '../llm/stubs.ts';
import { count } from '../llm/text.ts';
import { issuesText } from '../schema/compiled-schema.ts';
import type { Issue } from '../schema/conform.ts';
import type { Tool } from '../tool/catalog.ts';

const MAX_SIGNATURE_CHARS = 2000;
const MAX_KEYWORD_CHARS = 100;

const signatures = new WeakMap<Tool, string>();

function badCall(tool: Tool, type: string, complaint: string): PythonError {
  if (!signatures.has(tool)) signatures.set(tool, shorten(signatureOf(tool), MAX_SIGNATURE_CHARS));
  return new PythonError(type, `${tool.pythonName}() ${complaint}\nSignature: ${signatures.get(tool)}`);
}

/** Matches arguments to parameters as Python would. @throws PythonError */
export function bind(tool: Tool, { args, kwargs }: ExternalCall): Record<string, unknown> {
  const { parameters, byKeyword, rest } = tool.definition;
  const bound: Record<string, unknown> = {};
  if (args.length > parameters.length) {
    const given = `${args.length} ${args.length === 1 ? 'was' : 'were'} given`;
    throw badCall(tool, 'TypeError', `takes ${count(parameters.length, 'positional argument')} but ${given}`);
  }
  for (let at = 0; at < args.length; at++) setOwn(bound, parameters[at]!.key, args[at]);
  for (const keyword of Object.keys(kwargs)) {
    const key = byKeyword.get(keyword)?.key ?? (rest && keyword);
    if (key === undefined || Object.hasOwn(bound, key)) {
      const complaint = key === undefined ? 'got an unexpected keyword argument' : 'got multiple values for argument';
      throw badCall(tool, 'TypeError', `${complaint} ${quote(shorten(keyword, MAX_KEYWORD_CHARS))}`);
    }
    setOwn(bound, key, kwargs[keyword]);
  }
  const missing = parameters.filter(({ key, required }) => required && !Object.hasOwn(bound, key));
  if (missing.length === 0) return bound;
  const names = missing.map(({ name }) => quote(name)).join(', ');
  throw badCall(tool, 'TypeError', `missing ${count(missing.length, 'required argument')}: ${names}`);
}

export function invalidArguments(tool: Tool, issues: readonly Issue[]): PythonError {
  const text = issuesText(issues, (key) => tool.definition.byKeyword.get(key)?.name ?? key);
  return badCall(tool, issues[0]?.isMistyped ? 'TypeError' : 'ValueError', `got an invalid argument: ${text}`);
}
