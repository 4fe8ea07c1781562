import type { Command } from '../command.js';

/** Nothing here imports a command until it is run, which keeps start-up short. */
export const COMMANDS: Record<string, { summary: string; load(): Promise<{ command: Command }> }> = {
  init: { summary: 'Write an agent file to start from', load: () => import('./init.js') },
  validate: { summary: 'Check agent files, offline', load: () => import('./validate.js') },
  run: { summary: 'Ask an agent one question', load: () => import('./run.js') },
  chat: { summary: 'Talk to an agent', load: () => import('./chat.js') },
  serve: { summary: 'Serve agents over HTTP, with the studio', load: () => import('./serve.js') },
  mcp: { summary: 'Serve agents as MCP tools, over stdio', load: () => import('./mcp.js') },
  login: { summary: 'Sign in to an MCP server that uses OAuth', load: () => import('./login.js') },
  compare: { summary: 'Find out which strategy is worth it on your tasks', load: () => import('./compare.js') },
  learn: { summary: 'Find the best agent for your tasks, and save it', load: () => import('./learn.js') },
  runs: { summary: 'List, show and export past runs', load: () => import('./runs.js') },
  resume: { summary: 'Continue a paused, cancelled or crashed run', load: () => import('./resume.js') },
  cancel: { summary: 'End a paused run, and withdraw its waiting calls', load: () => import('./cancel.js') },
  fork: { summary: 'Try a run again from any step, with a change', load: () => import('./fork.js') },
  replay: { summary: 'Replay a run offline', load: () => import('./replay.js') },
  rulebook: { summary: "Show and change an agent's rules", load: () => import('./rulebook.js') },
  store: { summary: 'Copy runs and rulebooks into another store', load: () => import('./store.js') },
  strategies: { summary: 'List the strategies that a file can name', load: () => import('./strategies.js') },
  worker: { summary: 'Take runs from a Temporal server', load: () => import('./worker.js') },
};
