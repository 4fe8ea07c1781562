import { createContext, Script } from 'node:vm';
import { type JsonSchema, type StandardSchema, validate } from '@mull/core';

const CHECK_MS = 250;
const TOO_SLOW = `checking it against the schema took over ${CHECK_MS} ms, so simplify the schema's patterns`;

const script = new Script('work()');
let context: { work?: () => unknown } | undefined;

/**
 * A client's schema, checked under a time limit. A pattern such as `^(\w+\s?)+$` takes hours on an ordinary sentence,
 * and would hold up every other request. The timeout of `node:vm` is the only way to interrupt a regular expression.
 */
export function clientSchema(schema: JsonSchema): StandardSchema {
  async function check(value: unknown) {
    context ??= createContext({});
    context.work = () => validate(schema, value);
    let checked: Awaited<ReturnType<typeof validate>>;
    try {
      checked = await script.runInContext(context, { timeout: CHECK_MS });
    } catch (error) {
      if ((error as { code?: string }).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
      checked = { problem: TOO_SLOW };
    }
    return checked.problem === undefined ? checked : { issues: [{ message: checked.problem }] };
  }
  const standard = { version: 1, vendor: 'mull', validate: check, jsonSchema: { input: () => schema } };
  return { '~standard': standard };
}
