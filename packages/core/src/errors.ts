export type ErrorCode =
  | 'bad_config'
  | 'empty_task'
  | 'empty_reply'
  | 'invalid_output'
  | 'strategy_failed'
  | 'effect_failed'
  | 'load_failed'
  | 'timeout'
  | 'auth'
  | 'quota'
  | 'rate_limited'
  | 'unreachable'
  | 'interrupted'
  | 'server_error'
  | 'bad_request'
  | 'model_not_found'
  | 'model_failed'
  | 'context_overflow'
  | 'forced_choice'
  | 'feature_refused'
  | 'thinking_budget'
  | 'refusal'
  | 'guardrail'
  | 'unknown_run'
  | 'journal_failed'
  | 'run_too_long'
  | 'replay_diverged'
  | (string & {});

/** An error as data. The message gives the cause and the way out. */
export interface RunError {
  code: ErrorCode;
  message: string;
  /** How long the server asked us to wait. */
  retryAfterMs?: number;
}

export class MullError extends Error implements RunError {
  override readonly name = 'MullError';
  readonly code: ErrorCode;
  readonly retryAfterMs?: number;

  constructor(code: ErrorCode, message: string, options: { retryAfterMs?: number; cause?: unknown } = {}) {
    super(message, options);
    this.code = code;
    this.retryAfterMs = options.retryAfterMs;
  }
}

/** Goes by name, not `instanceof`, so that two installed copies of core agree. */
export const isMullError = (error: unknown): error is MullError => (error as Error | null)?.name === 'MullError';

export const badConfig = (message: string) => new MullError('bad_config', message);

/** Readable text for any value that code may return or throw. */
export function describe(value: unknown): string {
  if (typeof value === 'string') return value;
  if (isError(value)) return value.message || value.name;
  if (isBytes(value)) return sizeOf(value);
  const ancestors: unknown[] = [];
  function plain(this: unknown, _key: string, inner: unknown) {
    if (typeof inner === 'bigint' || (typeof inner === 'number' && !Number.isFinite(inner))) return String(inner);
    if (typeof inner !== 'object' || inner === null) return inner;
    if (isError(inner)) return inner.message;
    ancestors.length = ancestors.indexOf(this) + 1;
    if (ancestors.includes(inner)) return '[circular]';
    const listed = withoutBytes(/Map|Set/.test(tagOf(inner)) ? [...(inner as Iterable<unknown>)] : inner);
    ancestors.push(inner, listed);
    return listed;
  }
  try {
    return typeof value === 'object' ? JSON.stringify(value, plain) : String(value);
  } catch {
    return '[a value that cannot be written as text]';
  }
}

const isBytes = (value: unknown): value is ArrayBufferView | ArrayBuffer =>
  typeof value === 'object' && (ArrayBuffer.isView(value) || value instanceof ArrayBuffer);
const sizeOf = ({ byteLength }: { byteLength: number }) => `[${byteLength} bytes]`;

/** `JSON.stringify` has a Buffer spell itself out before any replacer sees it, so its holder must give it up first. */
function withoutBytes(holder: object): object {
  if (!Object.values(holder).some(isBytes)) return holder;
  const entries = Object.entries(holder).map(([key, inner]) => [key, isBytes(inner) ? sizeOf(inner) : inner]);
  return Array.isArray(holder) ? entries.map(([, inner]) => inner) : Object.fromEntries(entries);
}

const tagOf = (value: unknown) => Object.prototype.toString.call(value);
const isError = (value: unknown): value is Error => /Error|Exception/.test(tagOf(value));

export function toRunError(error: unknown, otherwise: ErrorCode): RunError {
  if (!isMullError(error)) return { code: otherwise, message: describe(error) };
  const { code, message, retryAfterMs } = error;
  return retryAfterMs === undefined ? { code, message } : { code, message, retryAfterMs };
}
