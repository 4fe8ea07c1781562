export type * from './api.js';
export type { Authenticate, Caller, Grant } from './callers.js';
export type { ServedAgent } from './catalog.js';
export { createHandler, type Handler, type HandlerOptions } from './handler.js';
