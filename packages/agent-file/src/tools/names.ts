import { isAll } from '../schema/values.js';
import { bare } from '../spelling.js';

export const BUILT_IN_NAMES = ['calculator', 'web_search', 'fetch_url', 'kb_search', 'ask_user'] as const;

export const peerToolName = (id: string) => `agent__${id}`;
export const handoffToolName = (id: string) => `handoff__${id}`;

/** Whether an item of a list such as `confirm_tools` means this tool. A final `*` stands for any ending. */
export function means(item: string, tool: string): boolean {
  if (isAll([item])) return true;
  if (item.endsWith('*')) return tool.toLowerCase().startsWith(item.slice(0, -1).toLowerCase());
  return [tool, tool.replace(/^(agent|handoff|mcp__.+?)__/, '')].some((name) => bare(name) === bare(item));
}
