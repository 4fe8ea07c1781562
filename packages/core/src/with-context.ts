import { createAgent } from './agent.js';
import type { Agent, AgentOptions, ResumeOptions, RunOptions } from './contracts/agent.js';
import type { RunEvent } from './contracts/events.js';
import type { JsonObject, Task } from './contracts/message.js';
import type { JsonSchema } from './contracts/model.js';
import type { Result } from './contracts/result.js';
import type { Infer, Schema, Tool } from './contracts/tool.js';
import { defineTool, type ToolDefinition } from './tools/define-tool.js';

/** An agent whose runs do not compile without their context. */
export interface ContextualAgent<C, O = undefined>
  extends Pick<Agent<C, O>, 'options' | 'cancel' | 'replay' | 'asTool'> {
  run<T = O>(task: Task, options: RunOptions<C, T> & { context: C }): Promise<Result<T>>;
  stream<T = O>(task: Task, options: RunOptions<C, T> & { context: C }): AsyncIterableIterator<RunEvent<T>>;
  resume<T = O>(runId: string, options: ResumeOptions<C, T> & { context: C }): Promise<Result<T>>;
}

/** `createAgent` and `defineTool` with the type of the run's context named once. Inputs and output are still inferred. */
export function withContext<C>(): {
  createAgent<O = undefined>(options: AgentOptions<C, O>): ContextualAgent<C, O>;
  defineTool<S extends Schema = JsonSchema>(tool: ToolDefinition<S, C>): Tool<C, Infer<S, JsonObject>>;
} {
  return { createAgent, defineTool };
}
