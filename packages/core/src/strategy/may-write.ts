import type { ToolInfo } from '../contracts/tool.js';
import { Write } from '../writes/write.js';

/** Whether a tool is declared a write, or is unmarked and has neither a flag nor a name that suggests a read. */
export const mayWrite = (tool: ToolInfo | undefined): boolean =>
  !!tool && !tool.readOnly && !new Write(tool, {}).harmless;
