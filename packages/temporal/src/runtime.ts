import type { LogEntry } from '@temporalio/worker';

/** Said of every worker's own queue, and of a call that ends after its run. */
const EXPECTED = /^(No workflows registered|Activity not found on completion)/;

function log({ message, meta = {} }: LogEntry): void {
  if (EXPECTED.test(message)) return;
  const line = ['temporal', meta.workflowId, message, meta.error?.message ?? meta.error].filter(Boolean).join(': ');
  // An error may quote a model or a tool.
  console.error(line.replace(/\p{Cc}+/gu, ' '));
}

/** Loads Temporal's native library and bundler, which a client has no use for. Signals are left to the program. */
export async function loadRuntime(): Promise<typeof import('@temporalio/worker')> {
  const sdk = await import('@temporalio/worker');
  try {
    sdk.Runtime.install({
      logger: new sdk.DefaultLogger('WARN', log),
      telemetryOptions: { logging: { filter: { core: 'WARN', other: 'ERROR' }, forward: {} } },
      shutdownSignals: [],
    });
  } catch (error) {
    // The program has installed its own.
    if ((error as Error).name !== 'IllegalStateError') throw error;
  }
  return sdk;
}
