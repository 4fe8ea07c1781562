import type { ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { StdioClientTransport, type StdioServerParameters } from '@modelcontextprotocol/client/stdio';
import { isRunning, kill, processTree } from './process-tree.js';

/** The client's own 10 MB is less than one photograph, which servers send twice over. */
export const MAX_MESSAGE_BYTES = 256e6;
const GRACE_MS = 1000;

/** What is to be killed if this process exits first. */
const open = new Set<Stdio>();

function killAll(): void {
  for (const transport of open) kill(transport.processes(), 'SIGKILL');
}

/** A server's process, which takes everything that it started with it when it ends. */
export class Stdio extends StdioClientTransport {
  private stopping?: number[];
  private closed?: Promise<void>;

  constructor(server: StdioServerParameters) {
    super({ ...server, stderr: 'pipe', maxBufferSize: MAX_MESSAGE_BYTES });
  }

  processes(): number[] {
    return this.stopping ?? (this.pid ? processTree(this.pid) : []);
  }

  override start(): Promise<void> {
    if (!open.size) process.on('exit', killAll);
    open.add(this);
    const starting = super.start();
    // The client waits for the pipes to close, and a program that the server started may hold them long after its death.
    const child = Reflect.get(this, '_process') as ChildProcess | undefined;
    child?.once('exit', async () => {
      await sleep(GRACE_MS / 5, undefined, { ref: false });
      for (const pipe of child.stdio) pipe?.destroy();
    });
    return starting;
  }

  override close(): Promise<void> {
    this.closed ??= this.stop();
    return this.closed;
  }

  /** As the protocol has it: the end of its input, then a request to terminate, then force. */
  private async stop(): Promise<void> {
    this.stopping = this.processes();
    let gone = false;
    const closing = super.close().then(() => {
      gone = true;
    });
    for (const signal of ['SIGTERM', 'SIGKILL'] as const) {
      await Promise.race([closing, sleep(GRACE_MS, undefined, { ref: false })]);
      this.stopping = this.stopping.filter(isRunning);
      kill(this.stopping, signal);
      // Helpers that outlive the server have had no other warning.
      if (gone && this.stopping.length && signal === 'SIGTERM') await sleep(GRACE_MS / 5);
    }
    await closing;
    open.delete(this);
    if (!open.size) process.off('exit', killAll);
  }
}
