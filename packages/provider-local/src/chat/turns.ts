import { type FilePart, fileAsText, type Message, MullError, type Part, type ResultPart, textOf } from '@mull/core';
import { type Abilities, nativeCall, type Turn } from './probe.js';
import { afterResultsPrompt, resultPrompt } from './prompts.js';

/** Keeps the text in a value from being read as control tokens. Markup that is added afterwards still is. */
export type Defuse = <T>(value: T) => T;

function fileText(file: FilePart, fromTool: boolean): string {
  try {
    return fileAsText(file, 'local()', fromTool);
  } catch (cause) {
    // Core would suggest an image instead.
    const what = `${file.name ?? 'a file'} (${file.mediaType})`;
    const message = `local() cannot read ${what}: send its text, or use a model that takes files.`;
    throw new MullError('bad_request', message, { cause });
  }
}

const plainText = (parts: readonly Part[], fromTool = false) =>
  textOf(parts.map((part) => (part.type === 'file' ? { type: 'text', text: fileText(part, fromTool) } : part)));

/** A result cannot close its own element, or open a call. */
const resultText = ({ content, isError }: ResultPart) =>
  `${isError ? 'Error: ' : ''}${plainText(content, true)}`.replace(/<(?=\/?tool_(call|response))/gi, '&lt;');

export const paragraphs = (...texts: (string | false | undefined)[]) => texts.filter(Boolean).join('\n\n');

/** A message as a template's turns, with whatever the template would drop written into their text. */
export function turnsOf(
  { role, content: parts }: Message,
  { calls: syntax, tools: native }: Abilities,
  defuse: Defuse,
): Turn[] {
  const text = defuse(plainText(parts));
  const results = parts.filter((part) => part.type === 'result');
  const calls = parts.filter((part) => part.type === 'call');
  const spelled = calls.map(({ name, input }) => defuse(`{"name": "${name}", "arguments": ${JSON.stringify(input)}}`));
  const markup = calls.length > 0 && syntax.open + spelled.join(syntax.between) + syntax.close;

  if (!native) {
    const told = results.map((result) => defuse(resultPrompt(result.name, resultText(result))));
    const next = results.length > 0 && afterResultsPrompt(results.some(({ isError }) => isError));
    return [{ role, content: paragraphs(...told, text || next, markup) }];
  }
  const turns: Turn[] = results
    .map(resultText)
    .map(defuse)
    .map((result) => ({
      role: native.resultRole,
      content: native.needsResultTags ? `<tool_response>\n${result}\n</tool_response>` : result,
    }));
  if (turns.length && !text) return turns;
  if (!markup || !native.writesCalls) return [...turns, { role, content: paragraphs(text, markup) }];
  return [
    ...turns,
    { role, content: text, tool_calls: calls.map(({ name, input }) => defuse(nativeCall(name, input))) },
  ];
}

/** Many templates insist that roles alternate. */
export function merged(turns: Turn[]): Turn[] {
  const kept: Turn[] = [];
  for (const turn of turns) {
    const last = kept.at(-1);
    if (last?.role === 'user' && turn.role === 'user') last.content = paragraphs(last.content, turn.content);
    else kept.push(turn);
  }
  return kept;
}
