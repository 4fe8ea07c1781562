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

const keyed = (tag: (name: string) => string): XmlDialect => ({
  open: `<${tag('tool_call')}>`,
  key: `<${tag('arg_key')}>`,
  tagEnd: `<${tag('arg_value')}>`,
  end: `</${tag('arg_value')}>`,
  close: [`</${tag('tool_call')}>`],
});

/** The tool's name comes bare, and each key in an element of its own: GLM, LongCat and Hunyuan. */
export const KEYED = [keyed((name) => name), keyed((name) => `longcat_${name}`), keyed((name) => `${name}:opensource`)];
export const KEY_ENDS = KEYED.map(({ key }) => key.replace('<', '</'));

/** MiniMax M3 puts this before each of its tags. */
export const M3 = ']<]minimax[>[';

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
  // MiniCPM
  {
    open: '<function name=',
    key: '<param ',
    end: '</param>',
    close: ['</function>'],
    decode: (value) => value.replace(/^<!\[CDATA\[(.*)]]>$/s, '$1'),
  },
  // Step 3
  { open: '<steptml:invoke ', key: '<steptml:parameter ', end: '</steptml:parameter>', close: ['</steptml:invoke>'] },
  // DeepSeek V3.2 and V4
  { open: '<｜DSML｜invoke ', key: '<｜DSML｜parameter ', end: '</｜DSML｜parameter>', close: ['</｜DSML｜invoke>'] },
  // DeepSeek V4.1
  {
    open: '<｜DSML｜ invoke ',
    key: '<｜DSML｜ parameter ',
    end: '</｜DSML｜ parameter>',
    close: ['</｜DSML｜ invoke>'],
  },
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

const elements = (names: string) => Object.fromEntries(names.split(' ').map((name) => [`<${name}>`, `</${name}>`]));

/** Tags round a call or a group of calls, with their closers. What is inside is told by its look. */
export const WRAPPERS = {
  ...elements('tool_call TOOL_CALL TOOLCALL tool_calls function_call function_calls longcat_tool_call'),
  ...elements('seed:tool_call minimax:tool_call ｜DSML｜tool_calls ｜DSML｜function_calls'),
  ...elements('tool_calls:opensource tool_call:opensource'),
  '<｜DSML｜ calls>': '</｜DSML｜ calls>',
  [`${M3}<tool_call>`]: `${M3}</tool_call>`,
  '<|python_tag|>': '<|eom_id|>',
  '[TOOL_CALLS]': '[/TOOL_CALLS]',
  '<｜tool▁calls▁begin｜>': '<｜tool▁calls▁end｜>',
  '<｜tool▁call▁begin｜>': '<｜tool▁call▁end｜>',
  '<|tool_calls_section_begin|>': '<|tool_calls_section_end|>',
  '<|tool_call_begin|>': '<|tool_call_end|>',
  '<|open|>tools<|sep|>': '<|close|>tools<|sep|>',
  '<|tool_call>': '<tool_call|>',
  '<start_function_call>': '<end_function_call>', // FunctionGemma
  '<|tool_call|>': '<|/tool_call|>', // Granite, Phi
  '<|python_start|>': '<|python_end|>', // Llama 4
  '<|tool_call_start|>': '<|tool_call_end|>', // LFM
  '<|START_ACTION|>': '<|END_ACTION|>', // Command
  '<|action_start|>': '<|action_end|>', // InternLM
  '<|tools_prefix|>': '<|tools_suffix|>', // Apertus
  '<|tool_calls|>': '<|calls|>', // Solar
  '<|tool_call:begin|>': '<|tool_call:end|>',
  '<｜tool_calls_begin｜>': '<｜tool_calls_end｜>', // Step 3
  '<｜tool_call_begin｜>function<｜tool_sep｜>': '<｜tool_call_end｜>',
  '<|function_call|>': '<|call|>', // GigaChat, and the end of a call by gpt-oss
};

/** What stands between a call's kind or id, its tool's name and its arguments. */
export const SEPARATORS =
  '[ARGS] <｜tool▁sep｜> <tool_sep> <tool_sep:opensource> <|tool_call_argument_begin|> <|plugin|> <|tool_call:name|> <|tool_call:args|>'.split(
    ' ',
  );

export const THINKING: Record<string, string> = {
  ...elements('think thinking seed:think mm:think longcat_think think:opensource'),
  '<|open|>think<|sep|>': '<|close|>think<|sep|>',
  '<|think|>': '<|end|>',
  '<|START_THINKING|>': '<|END_THINKING|>',
  '<|inner_prefix|>': '<|inner_suffix|>',
  '[THINK]': '[/THINK]',
  '◁think▷': '◁/think▷',
  '<|channel>thought': '<channel|>',
};

/** Thinking tags that a chat template may open in the prompt. `<|end|>` closes answers too, so it shows nothing. */
export const PREFILLED = Object.entries(THINKING).filter(([, closer]) => closer !== '<|end|>');

export const HARMONY = ['<|start|>', '<|channel|>'];
/** Tokens round an answer, which say nothing. */
export const FRAMING = [
  ...'<|end|> <|return|> <|im_end|> <|eot_id|> <|begin|>assistant <|content|> <|flush|>'.split(' '),
  ...'<|START_RESPONSE|> <|END_RESPONSE|> <|START_TEXT|> <|END_TEXT|>'.split(' '),
  ...'<|open|>response<|sep|> <|close|>response<|sep|> <|close|>message<|sep|>'.split(' '),
];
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
