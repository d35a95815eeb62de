import fc from 'fast-check';

export interface Sample {
  schema: Record<string, unknown>;
  /** A value that it accepts. */
  value: unknown;
}

const HOSTILE = [
  '"""',
  "'''",
  '\\',
  '"',
  '\n',
  '\r',
  '\0',
  '\f',
  '\u2028',
  '\ud800',
  '#',
  '```',
  '\nimport os\n',
  ' ',
  'é',
  'a',
];
const NAMES = [
  'id',
  'name',
  'from',
  'class',
  '2fa',
  'a-b',
  'str',
  'list',
  'datetime',
  'Any',
  'Node',
  '__x',
  '',
  'é',
  'a b',
  '"',
  'kwargs',
  'self',
];

export const text = fc.array(fc.constantFrom(...HOSTILE), { maxLength: 5 }).map((parts) => parts.join(''));
const word = text.map((given) => given.replaceAll('\ud800', ''));

export const DEFINITIONS = {
  Size: { enum: ['s', 'm'] },
  Node: { type: 'object', properties: { 'next-one': { $ref: '#/$defs/Node' }, edge: { $ref: '#/$defs/Edge' } } },
  Edge: { type: 'object', properties: { to: { type: 'array', items: { $ref: '#/$defs/Node' } } } },
  Json: { anyOf: [{ type: 'string' }, { type: 'array', items: { $ref: '#/$defs/Json' } }] },
};

const leaf: fc.Arbitrary<Sample> = fc.oneof(
  word.map((value) => ({ schema: { type: 'string' }, value })),
  word.map((value) => ({ schema: { enum: [value, 1, true, null, 1.5] }, value })),
  word.map((value) => ({ schema: { const: value }, value })),
  fc.constantFrom<Sample>(
    { schema: { type: 'integer' }, value: 3 },
    { schema: { type: 'number' }, value: 2 },
    { schema: { type: ['boolean', 'null'] }, value: true },
    { schema: { type: 'string', nullable: true }, value: null },
    { schema: { type: 'string', format: 'date' }, value: '2024-01-02' },
    { schema: {}, value: [1] },
    { schema: { not: { type: 'string' } }, value: 1 },
    { schema: { enum: [[1], { a: 1 }] }, value: [1] },
    { schema: { $ref: '#/$defs/Size' }, value: 'm' },
    { schema: { $ref: '#/$defs/Node' }, value: { 'next-one': { edge: { to: [{}] } } } },
    { schema: { $ref: '#/$defs/Json' }, value: [['a'], 'b'] },
    { schema: { $ref: '#/$defs/Gone' }, value: 1 },
  ),
);

export function recordOf(inner: fc.Arbitrary<Sample>): fc.Arbitrary<Sample> {
  const field = fc.record({ key: fc.constantFrom(...NAMES), sample: inner, description: text, need: fc.nat(2) });
  const fields = fc.uniqueArray(field, { selector: ({ key }) => key.replace(/\W/g, '_') || '_', maxLength: 4 });
  return fc.tuple(fields, fc.option(fc.oneof(text, fc.constantFrom(...NAMES))), text).map(([all, title, about]) => ({
    schema: {
      type: 'object',
      ...(title !== null && { title, description: about }),
      properties: Object.fromEntries(
        all.map(({ key, sample, description, need }) => [
          key,
          { ...sample.schema, description, ...(need === 1 && { default: sample.value }) },
        ]),
      ),
      required: all.filter(({ need }) => need === 2).map(({ key }) => key),
    },
    value: Object.fromEntries(all.map(({ key, sample }) => [key, sample.value])),
  }));
}

export const sample: fc.Arbitrary<Sample> = fc.letrec<{ any: Sample }>((tie) => {
  const inner = tie('any');
  const pair = fc.tuple(inner, inner);
  return {
    any: fc.oneof(
      { maxDepth: 3 },
      leaf,
      { arbitrary: recordOf(inner), weight: 2 },
      inner.map(({ schema, value }) => ({ schema: { type: 'array', items: schema }, value: [value] })),
      inner.map(({ schema, value }) => ({
        schema: { type: 'object', additionalProperties: schema },
        value: { k: value },
      })),
      inner.map(({ schema, value }) => ({ schema: { oneOf: [{ const: 'only' }, schema] }, value })),
      pair.map(([a, b]) => ({ schema: { anyOf: [a.schema, b.schema] }, value: b.value })),
      pair.map(([a, b]) => ({
        schema: { type: 'array', prefixItems: [a.schema, b.schema], items: false },
        value: [a.value, b.value],
      })),
      pair.map(([a, b]) => ({
        schema: {
          allOf: [{ type: 'object', properties: { a: a.schema }, required: ['a'] }, { properties: { b: b.schema } }],
        },
        value: { a: a.value, b: b.value },
      })),
    ),
  };
}).any;
