import { type MontyToolOutput, toModelOutput, waitingIds } from './output.ts';

/** A `ModelMessage`, which has `content`, or a `UIMessage`, which has `parts`. */
export interface Message {
  role: string;
  content?: unknown;
  parts?: unknown;
}

interface Part {
  toolCallId?: string;
  output?: unknown;
}

/** Where a paused result is. */
export interface Place {
  message: number;
  part: number;
  toolCallId: string;
}

/** Messages may come straight from a browser, so nothing about their shape is assumed. */
function partsOf(message: Message | null): (Part | null)[] {
  const parts = message?.parts ?? message?.content;
  return Array.isArray(parts) ? (parts as Part[]) : [];
}

export function findPaused(messages: readonly Message[], ids: readonly string[]): Place | undefined {
  for (let message = messages.length - 1; message >= 0; message--) {
    const parts = partsOf(messages[message]!);
    const part = parts.findIndex((each) => waitingIds(each?.output).some((id) => ids.includes(id as string)));
    if (part >= 0) return { message, part, toolCallId: parts[part]?.toolCallId ?? '' };
  }
  return undefined;
}

/** A copy of the messages, with `output` in that place. */
export function withOutput<M extends Message>(messages: readonly M[], place: Place, output: MontyToolOutput): M[] {
  const message = messages[place.message]!;
  const isUi = Array.isArray(message.parts);
  const parts = partsOf(message);
  const replaced = parts.with(place.part, { ...parts[place.part], output: isUi ? output : toModelOutput(output) });
  return messages.with(place.message, { ...message, [isUi ? 'parts' : 'content']: replaced });
}
