import type { RawCall } from '../contracts/model.js';
import { readOnlyJson } from '../json.js';
import { broken, call, type Known, NAMED_CALL, pythonCalls, toCalls } from './json-calls.js';

/** What models put before a call on its line: a label, a tag of some other family, a module's name. */
const LEAD =
  /(?:<[^<>\n]{1,40}>|\[\w+\]|\**(?:final |tool[ _]?)?(?:answer|action|tool|call|function)\**:\**|>>>|functools|[\w ]{0,30} to=|[ \t`]){0,8}/
    .source;
const NAMED = /(?:(?:functions|default_api)\.)?([\w.-]+)(?:(?=\()|(?: json|:)?\s*(?=\{))/.source;
const START = RegExp(`(?:^${LEAD}(?:${NAMED}|(?=[[{]))|\\b([\\w-]{1,64})(?=\\{\\s*")|^<([\\w-]+)[ >])`, 'gim');
const TRAIL = /(?:<[^<>\n]{1,40}>|[\s`.;]){1,12}$/;
/** A model that is told how to end its reply does so after a call too, with a result that it has made up. */
const INVENTED = /(?<=[)}\]])\s+\**(?:final )?(?:answer|result|output|observation)\**:.*/is;
const MAX_TRIES = 50;

const UNSURE = 'This call was written as text, so it did not run. Make it as you were told to, with named arguments.';

/**
 * A call of a known tool in no dialect at all, such as `Answer: calculator(2 + 2)`, with which a line ends. It runs
 * only if it is the whole reply: after prose it may be an example, so the model is asked to make it properly.
 */
export function attemptedCall(reply: string, known: Known): { before: string; calls: RawCall[] } | undefined {
  const text = reply.trim().replace(/^```\w*\n([^`]*)```$/, '$1');
  let tries = 0;
  for (const { 0: lead, 1: named, 2: inLine, 3: element, index } of text.matchAll(START)) {
    const name = named ?? inLine ?? element;
    if ((name && !known(name)) || ++tries > MAX_TRIES) continue;
    const before = text.slice(0, index);
    const quoted = before.split('`').length % 2 === 0 || (before && lead.includes('`'));
    const rest = text.slice(index + lead.length).replace(INVENTED, '');
    const calls = quoted ? [] : element ? elementCall(element, rest) : callsIn(name, rest.replace(TRAIL, ''));
    if (!calls.length || !calls.every((one) => known(one.name))) continue;
    return { before, calls: calls.map((one) => (before || one.problem ? { ...one, problem: UNSURE } : one)) };
  }
}

const elementCall = (name: string, rest: string) =>
  rest.endsWith('/>') || (rest.endsWith(`</${name}>`) && /^\s*[<{]/.test(rest)) ? [broken(name)] : [];

function callsIn(name: string | undefined, code: string): RawCall[] {
  // JSON on a line of its own is a call, though the model may go on to invent the result.
  const line = code.split('\n', 1).join().trimEnd();
  if (!name) {
    const whole = [code, line].find((each) => readOnlyJson(each) && NAMED_CALL.test(each));
    return whole ? toCalls(whole, true) : [];
  }
  const json = code.replace(/^\(\s*(\{.*\})\s*\)$/s, '$1');
  if (readOnlyJson(json)) return [call(name, json)];
  if (code[0] === '{' && readOnlyJson(line)) return [call(name, line)];
  // Words after the bracket has closed make it a sentence about the tool.
  if (/[)}][^)}]+$/.test(code.slice(-200)) || /^[^\n]*[)}]\n+\w+ /.test(code)) return [];
  const calls = code[0] === '(' ? pythonCalls(name + code) : [];
  return calls[0]?.name === name ? calls : [broken(name)];
}
