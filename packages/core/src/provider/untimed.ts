type Dispatcher = { dispatch(options: object, handler: object): boolean };

/**
 * Options for `fetch` that lift Node's own limit of 300 seconds on a silent server, as deadlines are the runtime's.
 * Requests still go through `dispatcher`, or else the process's, and so through any proxy. Other hosts ignore them.
 */
export const untimed = (dispatcher?: unknown): object => ({
  dispatcher: {
    dispatch(options: object, handler: object) {
      const shared = (version: number) => Reflect.get(globalThis, Symbol.for(`undici.globalDispatcher.${version}`));
      const next = (dispatcher ?? (('onRequestStart' in handler && shared(2)) || shared(1))) as Dispatcher;
      return next.dispatch({ ...options, headersTimeout: 0, bodyTimeout: 0 }, handler);
    },
  },
});
