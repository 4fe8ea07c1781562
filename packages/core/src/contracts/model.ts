import type { CallPart, JsonObject, Message, TextPart, ThinkingPart } from './message.js';

export type JsonSchema = { [keyword: string]: unknown };

/** What a provider package returns. An adapter translates one request; the runtime does the rest. */
export interface Model {
  readonly contract: 1;
  /** With `id`, names the owner of opaque data. */
  readonly provider: string;
  /** The provider's name for the model, and its key in `prices`. */
  readonly id: string;
  readonly capabilities: ModelCapabilities;
  /** For a slow model: these replace mull's default time limits, and never a user's. */
  readonly limits?: { stepTimeoutMs?: number; totalTimeoutMs?: number };
  /** Slow set-up, such as a download. Awaited before each call and outside every deadline, so memoise it. */
  prepare?(signal: AbortSignal): Promise<void>;
  /**
   * Makes exactly one request, with no retry and no timeout of its own. Rejects with a `MullError`
   * (see `modelError`), also when a stream ends before its terminal event.
   */
  generate(request: ModelRequest, options: GenerateOptions): Promise<ModelReply>;
}

export interface ModelCapabilities {
  /** Takes tool definitions on the wire. */
  tools: boolean;
  /** Accepts `required` or a named tool as the tool choice. Otherwise it is sent `auto` and an instruction. */
  forcedToolChoice: boolean;
  /** Native thinking is on. */
  thinking: boolean;
  /** Can still call tools while `output` is set. Otherwise `output` is sent only when no tool may be called. */
  outputWithTools: boolean;
  /** Calls or thinking may leak into its text as markup, which is then read out of it. Default true. */
  markup?: boolean;
}

export interface GenerateOptions {
  signal: AbortSignal;
  /** Given only when something listens: stream on the wire then, and only then. */
  onDelta?: (type: 'text' | 'thinking', text: string) => void;
  /** For a model with a queue of its own: the call's deadline does not run until `waiting` has settled. */
  queued?<T>(waiting: Promise<T>): Promise<T>;
}

export interface ToolSpec {
  name: string;
  description: string;
  /** Always of `type: 'object'`. */
  input: JsonSchema;
}

export type ToolChoice = 'auto' | 'none' | 'required' | { name: string };
export type Effort = 'none' | 'minimal' | 'low' | 'medium' | 'high' | 'xhigh' | 'max' | (string & {});
export type Thinking = boolean | { effort: Effort } | { budgetTokens: number };

/**
 * The runtime has already paired every call with a result, made tool names match `[\w-]{1,64}`, and removed
 * other models' thinking and opaque data. Messages and `tools` keep their identity from one request to the
 * next, so an adapter can cache their wire form in a `WeakMap`.
 */
export interface ModelRequest {
  instructions?: string;
  messages: readonly Message[];
  tools: readonly ToolSpec[];
  /** With `none`, still list the tools, unless the provider has no tool choice. */
  toolChoice: ToolChoice;
  /** The reply's text should be JSON of this shape. Always of `type: 'object'`. */
  output?: JsonSchema;
  /** Overrides the model's own `thinking` option. */
  thinking?: Thinking;
  maxOutputTokens?: number;
  /** A hint, like `stop`: an adapter leaves out what its model rejects. */
  temperature?: number;
  stop?: readonly string[];
}

/** A call as the provider gave it. The runtime parses and repairs the arguments, and mends the id. */
export interface RawCall extends Omit<CallPart, 'id' | 'input'> {
  id?: string;
  input: string | JsonObject;
}

export interface ModelReply {
  content: (TextPart | ThinkingPart | RawCall)[];
  /** `length`: cut off at the output limit. Calls are found in `content`, whatever the provider called its stop. */
  finish: 'stop' | 'length' | 'refusal';
  /** Leave it out when the provider gave none, and the runtime estimates it. */
  usage?: TokenUsage;
}

export interface TokenUsage {
  /** All input, cached or not. */
  inputTokens: number;
  /** All output, thinking included. */
  outputTokens: number;
  cachedTokens?: number;
  cacheWriteTokens?: number;
  thinkingTokens?: number;
}
