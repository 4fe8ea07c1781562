/** Those of a run are named for its status. */
export const EXIT = { completed: 0, failed: 1, usage: 2, limited: 3, paused: 4, cancelled: 130 } as const;

/** The command line is wrong. The command's usage is printed after the message. */
export const usageError = (message: string) => Object.assign(new Error(message), { code: 'usage' });
