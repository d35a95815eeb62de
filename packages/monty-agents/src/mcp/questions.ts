// Turns a request into an MCP elicitation, and the user's answer into a decision.
import type { ElicitRequestFormParams } from '@modelcontextprotocol/server';
import { toJson } from '@monty-sdk/core';
import type { ApprovalDecision, ApprovalRequest } from '@monty-sdk/runtime';
import { isPlainObject } from '@monty-sdk/runtime/adapter';

type Schema = Record<string, unknown>;
type Content = Record<string, unknown>;

export interface Question {
  /** Undefined if the request is too long to show. */
  params: ElicitRequestFormParams | undefined;
  decide: (response: unknown) => ApprovalDecision;
}

interface Form {
  properties: Record<string, Schema>;
  required: string[];
  read: (content: Content) => ApprovalDecision;
}

/** Nobody should approve arguments that they have not seen, so longer ones are denied and never cut. */
const MAX_SHOWN_CHARS = 20_000;
const FIELD_TYPES = ['string', 'number', 'integer', 'boolean'];
const FIELD_KEYWORDS = ['type', 'title', 'description', 'minimum', 'maximum', 'minLength', 'maxLength'];
const DECLINED = { deny: 'the user declined' };

/** The box must be ticked, so that a client which accepts empty forms automatically does not approve anything. */
const APPROVAL: Form = {
  properties: { approve: { type: 'boolean', title: 'Approve this call' } },
  required: ['approve'],
  read: ({ approve }) => approve === true || DECLINED,
};

/** @param problem What was wrong with the last answer. */
export function questionFor(request: ApprovalRequest, problem: string | undefined): Question {
  const { kind, name, args, note, schema, via, expiresAt = Infinity } = request;
  const call = `${name}${via ? `, inside ${via.join(', then ')}` : ''}`;
  const lines = [
    problem,
    kind === 'value' ? `A script is waiting for an answer to ${call}.` : `A script wants to call ${call}.`,
    `Arguments: ${shown(args)}`,
    note !== undefined && `Note: ${shown(note)}`,
  ];
  const message = lines.filter(Boolean).join('\n');
  if (message.length > MAX_SHOWN_CHARS) {
    return { params: undefined, decide: () => ({ deny: 'its arguments are too long to show to the user' }) };
  }
  const { properties, required, read } = kind === 'value' ? formFor(schema) : APPROVAL;
  return {
    params: {
      mode: 'form',
      message,
      requestedSchema: { type: 'object', properties, required },
    } as ElicitRequestFormParams,
    decide(response) {
      const { action, content } = (response ?? {}) as { action?: unknown; content?: unknown };
      if (Date.now() >= expiresAt) return { deny: 'nobody answered in time' };
      if (action === 'decline') return DECLINED;
      return action === 'accept' ? read(isPlainObject(content) ? content : {}) : { deny: 'the user gave no answer' };
    },
  };
}

/** The script chose this text, so characters that could hide or reorder a part of it are spelt out. */
function shown(value: unknown): string {
  const escape = (mark: string): string => `\\u{${mark.codePointAt(0)!.toString(16)}}`;
  return JSON.stringify(toJson(value), undefined, 2).replace(/[\p{Cf}\p{Zl}\p{Zp}]/gu, escape);
}

/** A form has only flat fields of simple types, so any other value is typed as JSON. */
function formFor(output: Schema | undefined): Form {
  if (!output) return formFor({ type: 'string' });
  const single = fieldFor(output);
  if (single) return { properties: { value: single }, required: ['value'], read: ({ value }) => ({ value }) };
  const fields = Object.entries(output.properties ?? {}).map(([key, schema]) => [key, fieldFor(schema as Schema)]);
  if (fields.length > 0 && fields.every(([, field]) => field)) {
    const properties = Object.fromEntries(fields) as Form['properties'];
    return { properties, required: (output.required ?? []) as string[], read: (value) => ({ value }) };
  }
  const json = { type: 'string', description: `JSON that fits ${JSON.stringify(output)}` };
  return { properties: { json }, required: ['json'], read: (content) => ({ value: parsed(content.json) }) };
}

function fieldFor(schema: Schema): Schema | undefined {
  if (!FIELD_TYPES.includes(schema.type as string)) return undefined;
  const kept = Object.entries(schema).filter(([keyword]) => FIELD_KEYWORDS.includes(keyword));
  return { ...Object.fromEntries(kept), ...(schema.type === 'string' && 'enum' in schema && { enum: schema.enum }) };
}

/** Text that is not JSON is passed on as it is. The function's schema then refuses it with a clear message. */
function parsed(text: unknown): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return text;
  }
}
