import { MullError } from '../errors.js';

/** Several times the longest real reply, with the framing of a stream. */
const MAX_RESPONSE_BYTES = 128e6;

type Dispatcher = { dispatch(options: object, handler: object): boolean };
type Handler = Record<string, ((...given: { byteLength: number }[]) => unknown) | undefined>;

/**
 * Options for `fetch` that lift Node's own limit of 300 seconds on a silent server, as deadlines are the runtime's.
 * Requests still go through `dispatcher`, or else the process's, and so through any proxy. Other hosts ignore them.
 * A response over `mostBytes` fails, with a `MullError` as the failure's cause.
 */
export const untimed = (dispatcher?: unknown, mostBytes = MAX_RESPONSE_BYTES): object => ({
  dispatcher: {
    dispatch(options: object, handler: object) {
      const shared = (version: number) => Reflect.get(globalThis, Symbol.for(`undici.globalDispatcher.${version}`));
      const next = (dispatcher ?? (('onRequestStart' in handler && shared(2)) || shared(1))) as Dispatcher;
      limitSize(handler as Handler, mostBytes);
      return next.dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler);
    },
  },
});

/** SDKs read a whole body, or a whole line of a stream, into memory. */
function limitSize(handler: Handler, mostBytes: number): void {
  const name = handler.onResponseData ? 'onResponseData' : 'onData';
  const receive = handler[name];
  let bytes = 0;
  handler[name] = function (...given) {
    bytes += given.at(-1)?.byteLength ?? 0;
    if (bytes <= mostBytes) return receive?.apply(this, given);
    throw new MullError('reply_too_long', `The response is over ${mostBytes / 1e6} MB: ask for less.`);
  };
}
