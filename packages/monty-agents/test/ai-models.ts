import * as ai6 from 'ai';
import * as ai7 from 'ai-7';
import { MockLanguageModelV3 as Mock7 } from 'ai-7/test';
import { MockLanguageModelV3 as Mock6 } from 'ai/test';

const usage = { inputTokens: { total: 1 }, outputTokens: { total: 1 } };
let calls = 0;

/** A turn is the model's text, or the inputs of its calls to `python`. */
function script(Mock, ...turns: (string | object[])[]) {
  const next = () => {
    const turn = turns.shift()!;
    const isText = typeof turn === 'string';
    const content = isText
      ? [{ type: 'text', text: turn }]
      : turn.map((input) => ({
          type: 'tool-call',
          toolCallId: `call-${++calls}`,
          toolName: 'python',
          input: JSON.stringify(input),
        }));
    return { content, finishReason: { unified: isText ? 'stop' : 'tool-calls' }, usage, warnings: [] };
  };
  const chunksOf = (part) =>
    part.type === 'text'
      ? ['start', 'delta', 'end'].map((stage) => ({ type: `text-${stage}`, id: 't', delta: part.text }))
      : [part];
  return new Mock({
    doGenerate: async () => next(),
    async doStream() {
      const { content, finishReason } = next();
      const chunks = [...content.flatMap(chunksOf), { type: 'finish', finishReason, usage }];
      return { stream: ai6.simulateReadableStream({ chunks, initialDelayInMs: null, chunkDelayInMs: null }) };
    },
  });
}

/** The two majors behind the types of one. That both sets of types fit is the business of the type tests. */
export const MAJORS = [
  {
    major: 6,
    ai: ai6,
    model: (...turns) => script(Mock6, ...turns),
    withData: (data) => ({ experimental_context: data }),
    newMessages: (result) => result.response.messages,
  },
  {
    major: 7,
    ai: ai7 as unknown as typeof ai6,
    model: (...turns) => script(Mock7, ...turns),
    withData: (data) => ({ toolsContext: { python: data } }),
    newMessages: (result) => result.responseMessages,
  },
];

/** The tool results in the model's last prompt. */
export function seenBy(model) {
  const { prompt } = [...model.doGenerateCalls, ...model.doStreamCalls].at(-1);
  return prompt.filter(({ role }) => role === 'tool').flatMap(({ content }) => content.map(({ output }) => output));
}
