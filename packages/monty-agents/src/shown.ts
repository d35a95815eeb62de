import { type JsonValue, toJson } from '@monty-sdk/core';
import type { RunResult } from '@monty-sdk/runtime';
import { imagesForModel } from '@monty-sdk/runtime/adapter';

// These are type aliases, because an interface is not assignable to the AI SDK's `JSONValue`.

/** An `Output` as JSON. An image's `bytes` are in base64, and `forModel` says whether the model gets it too. */
export type JsonOutput =
  | { type: 'image'; mediaType: string; bytes: string; forModel: boolean }
  | { type: 'table'; columns: string[]; rows: JsonValue[][]; totalRows: number }
  | { type: 'file'; path: string; mediaType: string }
  | { type: 'text'; text: string };

/** Each list is left out if it is empty. */
export type Shown = {
  outputs?: JsonOutput[];
  files?: { path: string; change: 'created' | 'modified' | 'deleted'; size: number }[];
};

/** What a run displayed and changed, as JSON. @param sendsImages Whether the model is to get any images. */
export function shownBy(result: RunResult | undefined, sendsImages: boolean = true): Shown {
  const { outputs = [], files = [] } = result ?? {};
  const sent = new Set(sendsImages ? imagesForModel(outputs) : []);
  const marked = outputs.map((output) =>
    output.type === 'image' ? { ...output, forModel: sent.has(output) } : output,
  );
  return {
    ...(outputs.length > 0 && { outputs: toJson(marked) as JsonOutput[] }),
    ...(files.length > 0 && { files }),
  };
}

/** A chat's history may have come from a browser, so `outputs` may not be a list at all. */
export function modelImages({ outputs }: Shown): { mediaType: string; data: string }[] {
  return (Array.isArray(outputs) ? outputs : []).flatMap((output) =>
    output?.type === 'image' && output.forModel ? [{ mediaType: output.mediaType, data: output.bytes }] : [],
  );
}
