export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json | undefined };

interface Echoed {
  /** Provider data, such as a signature. It goes back only to the model that made it. */
  opaque?: Json;
}

export interface TextPart extends Echoed {
  type: 'text';
  text: string;
}

/** An image or a document, as base64 `data` or as a `url` that the provider fetches. */
export interface FilePart {
  type: 'file';
  mediaType: string;
  data?: string;
  url?: string;
  name?: string;
}

export interface ThinkingPart extends Echoed {
  type: 'thinking';
  text: string;
}

export interface CallPart extends Echoed {
  type: 'call';
  id: string;
  name: string;
  input: JsonObject;
  /** Why the arguments could not be read. Such a call never runs: the model is told this instead. */
  problem?: string;
}

export interface ResultPart {
  type: 'result';
  /** The id of the call that this answers. */
  id: string;
  name: string;
  content: ContentPart[];
  isError?: boolean;
  /**
   * For handling an error by kind: `unknown_tool`, `invalid_arguments`, `not_approved`, `timeout`, `unknown_outcome`,
   * `not_run`, `unknown_id`, `skipped`, or the `code` or else the `name` of what the tool threw. No model sees it.
   */
  errorCode?: string;
}

/** What a person or a tool can say. */
export type ContentPart = TextPart | FilePart;

/** Later releases may add kinds of part: pass over the ones you do not know. */
export type Part = ContentPart | ThinkingPart | CallPart | ResultPart;

/** A message is never changed once made. The results of a turn's calls lead the next `user` message. */
export interface Message {
  role: 'user' | 'assistant';
  content: Part[];
  /** `provider/id` of the model that wrote it. */
  model?: string;
  /** On a run's last message: the hand-off tool whose agent has the conversation, and takes its next turn. */
  holder?: string;
  /** On a run's last message: the conversation up to here has passed the input guardrail, and is not checked again. */
  checked?: true;
  /** On a run's last message: how the conversation was compacted, so that its next turn need not do it again. */
  compaction?: Compaction & { messages: number };
}

/** What a model is sent of a long conversation. Each number counts messages from the start. */
export interface Compaction {
  /** These are replaced by `summary`. */
  summarised: number;
  summary?: string;
  /** In these, observations are masked. */
  masked: number;
  /** In these, thinking is left out, as it was signed over text that is no longer sent. */
  stale: number;
}

/** A string is shorthand for one text part. */
export type Task = string | ContentPart[];
export type MessageInput = Message | { role: Message['role']; content: string };
