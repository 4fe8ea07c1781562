// Temporal terminates a workflow at 51,200 events, 10,000 signals or 50 MB, and takes no payload over 2 MB.
export const MB = 2 ** 20;

/** Model requests, tool calls and effects. */
export const MAX_CALLS = 2500;
/** Journal and events. As much again is kept for the result. */
export const MAX_RECORD_BYTES = 20 * MB;
export const MAX_INPUT_BYTES = 1.5 * MB;

/** A run meets these first only if it is mostly pauses or restarts. */
export const MAX_HISTORY_EVENTS = 48_000;
export const MAX_REPORTS = 9000;

export const tooLong = (limit: string) => ({
  code: 'run_too_long',
  message: `The run has reached ${limit}, the most that Temporal can hold for one run: split the task into several runs, or run it without Temporal.`,
});
