import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Tool } from '@mull/core';
import { isKeyVariable } from '../keys.js';
import { importPackage } from '../packages.js';
import { milliseconds } from '../schema/values.js';
import type { Site } from './site.js';

const OPT_OUT =
  'Install it or, if you trust the code, add "python": { "require_isolation": false } to mull.config.json.';

export async function pythonTools({ source, dir, project, checking, onLog }: Site): Promise<Tool[]> {
  const { tools: declared = [], llm } = source.value;
  const module = declared.length && (await source.attempt(['tools'], () => importPackage('@mull/tools', project.dir)));
  if (!module) return [];
  const { command, require_isolation: requireIsolation } = project.config.python ?? {};
  if (!checking) {
    const { level, description } = await module.pythonIsolation();
    if (level === 'bubblewrap') onLog?.(description, 'python');
    else if (requireIsolation !== false) source.report('error', ['tools'], `${description} ${OPT_OUT}`);
    else source.report('warning', ['tools'], description);
  }

  const tools: Tool[] = [];
  for (const [at, tool] of declared.entries()) {
    const { name, description, parameters, inline, retries, idempotent, network, writable, env = [] } = tool;
    const file = tool.python_file && resolve(dir, tool.python_file.replaceAll('\\', '/'));
    if (file && !existsSync(file)) source.report('error', ['tools', at, 'python_file'], `There is no file ${file}.`);
    const key = env.find((variable) => isKeyVariable(variable) || variable === llm?.api_key_env);
    if (key) source.report('error', ['tools', at, 'env'], `${key} is a model's key, which no tool gets: remove it.`);
    const made = await source.attempt(['tools', at], () =>
      module.pythonTool({
        ...{ name, description, file, retries, idempotent, network, writable, requireIsolation },
        readOnly: tool.read_only,
        code: inline,
        input: parameters,
        timeoutMs: milliseconds(tool.timeout),
        retryBackoffMs: tool.retry_backoff === undefined ? undefined : Math.round(milliseconds(tool.retry_backoff)),
        env: Object.fromEntries(Object.entries(process.env).filter(([variable]) => env.includes(variable))) as never,
        cwd: dir,
        python: command && /[/\\]/.test(command) ? resolve(project.dir, command) : command,
        onLog: (line) => onLog?.(line, name),
      }),
    );
    if (made) tools.push(made);
  }
  return tools;
}
