export type { EventChannel } from './event-loop/channel.ts';
export { eventLoop, type EventLoopOptions } from './event-loop/event-loop.ts';
export { http } from './http/http.ts';
export type { HttpOptions } from './http/options.ts';
