import { suggest, type Tool, toolInfo } from '@mull/core';
import { messageOf } from '../problem.js';
import { isAll } from '../schema/values.js';
import { means } from './names.js';
import type { Site } from './site.js';

export async function pluginTools({ source, project }: Site): Promise<Tool[]> {
  const { plugin_tools: allowed = ['all'] } = source.value;
  if (!allowed.length) return [];
  const offered = (await project.plugins()).flatMap(({ from, plugin }) =>
    Object.values(plugin.tools ?? []).filter((tool: Tool) => {
      try {
        return toolInfo(tool);
      } catch (error) {
        return source.report('error', ['plugin_tools'], `${from} exports a bad tool. ${messageOf(error)}`);
      }
    }),
  );
  const names = offered.map(({ name }) => name);
  for (const [at, item] of allowed.entries()) {
    if (isAll([item]) || names.some((name) => means(item, name))) continue;
    source.report('error', ['plugin_tools', at], `No plug-in has a tool "${item}": ${suggest(item, names)}`);
  }
  return offered.filter(({ name }) => allowed.some((item) => means(item, name)));
}
