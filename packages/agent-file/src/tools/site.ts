import type { Source } from '../document/source.js';
import type { Project } from '../project.js';
import type { Definition } from '../schema/agent.js';

/** Where tools are being opened. */
export interface Site {
  source: Source<Definition>;
  /** The agent file's folder. */
  dir: string;
  project: Project;
  /** Only look: start no process and no connection. */
  checking?: boolean;
  onLog?(line: string, from: string): void;
}
