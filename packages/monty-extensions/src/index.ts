export type { EventChannel } from './event-loop/channel.ts';
export { eventLoop, type EventLoopOptions } from './event-loop/event-loop.ts';
export { http } from './http/http.ts';
export type { HttpOptions } from './http/options.ts';
export { openApiExtension, type OpenApiOptions } from './open-api/open-api.ts';
export type { OpenApiOperation } from './open-api/operations.ts';
