// The checker gives a finding's rule and position as data, and everything else as a sentence. This file parses that
// sentence, so that the rest of the code can work from facts. Check it whenever the checker is upgraded.

/** What a finding is about. Types are as the checker writes them. */
export interface Facts {
  /** The function that is called, if the checker knows it by a name. */
  callee: string | undefined;
  /** The module that does not exist, as opposed to one that lacks a member. */
  missingModule: string | undefined;
  found: string | undefined;
  expected: string | undefined;
  /** Whether the value is for a key of a `TypedDict`. */
  isForKey: boolean;
  operator: string | undefined;
  /** The types that an operation is tried on. */
  operands: string[];
  /** Whether it objects only to where a statement stands: a `return` at the top level, or a late `__future__` import. */
  isAboutPlacement: boolean;
}

export function factsOf(message: string): Facts {
  const quotedAfter = (lead: string): string | undefined => new RegExp(`(?:${lead}) \`([^\`]+)\``).exec(message)?.[1];
  return {
    callee: quotedAfter('function|method|class'),
    missingModule: quotedAfter('^Cannot resolve imported module'),
    found: quotedAfter('found|(?:Object|value) of type'),
    expected: quotedAfter('Expected|declared type'),
    isForKey: message.startsWith('Invalid argument to key'),
    operator: quotedAfter('^Operator'),
    operands: Array.from(message.matchAll(/(?:type|and) `([^`]+)`/g), ([, type]) => type!),
    isAboutPlacement: /^(__future__ imports must be|`return` statement outside)/.test(message),
  };
}
