import { markers } from './cursor.js';

/** A call written as elements: `open` NAME `>`, then `key` KEY `>` VALUE `end` for each argument, then a closer. */
export interface XmlDialect {
  open: string;
  key: string;
  end: string;
  close: string[];
  /** What ends an opening tag, where that is not `>`. */
  tagEnd?: string;
  decode?: (value: string) => string;
}

const ENTITIES: Record<string, string> = { '&lt;': '<', '&gt;': '>', '&amp;': '&', '&quot;': '"' };

export const GLM: XmlDialect = {
  open: '<tool_call>',
  key: '<arg_key>',
  tagEnd: '<arg_value>',
  end: '</arg_value>',
  close: ['</tool_call>'],
};

export const XML: XmlDialect[] = [
  // Qwen
  {
    open: '<function=',
    key: '<parameter=',
    end: '</parameter>',
    close: ['</function>', '</tool_call>'],
    decode: (value) => value.replace(value.startsWith('\r\n') ? /^\r\n|\r?\n$/g : /^\n|\n$/g, ''),
  },
  // MiniMax
  { open: '<invoke ', key: '<parameter ', end: '</parameter>', close: ['</invoke>'] },
  // DeepSeek V4
  { open: '<｜DSML｜invoke ', key: '<｜DSML｜parameter ', end: '</｜DSML｜parameter>', close: ['</｜DSML｜invoke>'] },
  // Kimi K3
  {
    open: '<|open|>call ',
    key: '<|open|>argument ',
    tagEnd: '<|sep|>',
    end: '<|close|>argument<|sep|>',
    close: ['<|close|>call<|sep|>'],
  },
  // mull's hybrid form, the only one that a model sees escaped in its history
  {
    open: '<TOOL_CALL ',
    key: '<PARAM ',
    end: '</PARAM>',
    close: ['</PARAMS>', '</TOOL_CALL>'],
    decode: (value) => value.replace(/&\w+;/g, (entity) => ENTITIES[entity] ?? entity),
  },
];

/** Tags round a call or a group of calls, with their closers. What is inside is told by its look. */
export const WRAPPERS = {
  '<tool_call>': '</tool_call>',
  '<TOOL_CALL>': '</TOOL_CALL>',
  '<|python_tag|>': '<|eom_id|>',
  '[TOOL_CALLS]': '[/TOOL_CALLS]',
  '<｜tool▁calls▁begin｜>': '<｜tool▁calls▁end｜>',
  '<｜tool▁call▁begin｜>': '<｜tool▁call▁end｜>',
  '<｜DSML｜tool_calls>': '</｜DSML｜tool_calls>',
  '<|tool_calls_section_begin|>': '<|tool_calls_section_end|>',
  '<|tool_call_begin|>': '<|tool_call_end|>',
  '<|open|>tools<|sep|>': '<|close|>tools<|sep|>',
  '<minimax:tool_call>': '</minimax:tool_call>',
  '<|tool_call>': '<tool_call|>',
};

/** What stands between a tool's name and its JSON arguments. */
export const SEPARATORS = ['[ARGS]', '<｜tool▁sep｜>', '<|tool_call_argument_begin|>'];

export const THINKING: Record<string, string> = {
  '<think>': '</think>',
  '<thinking>': '</thinking>',
  '<seed:think>': '</seed:think>',
  '[THINK]': '[/THINK]',
  '◁think▷': '◁/think▷',
  '<|channel>thought': '<channel|>',
};

export const RESULTS = ['<TOOL_RESULT ', '<TOOL_RESULT>'];
export const OPENERS = [...Object.keys(WRAPPERS), ...XML.map((dialect) => dialect.open)];
export const CLOSERS = [...Object.values(WRAPPERS), ...XML.flatMap((dialect) => dialect.close)];
export const CALL_TAGS = markers(...OPENERS, ...CLOSERS);
export const THINKING_TAGS = markers(...Object.entries(THINKING).flat());

/** The last character of `text` that is not a space or a tab. */
export function lastMark(text: string): string {
  let at = text.length - 1;
  while (text[at] === ' ' || text[at] === '\t') at--;
  return text.charAt(at);
}

/** Whether a tag between these two characters reads as a word in a sentence: "the <think> tag". */
export const inSentence = (before: string, after: string): boolean =>
  !/[\n.!?>]/.test(before) && /[ .,;:!?)'"*]/.test(after);
