import { Console } from 'node:console';
import { statSync } from 'node:fs';
import { dirname, resolve, sep } from 'node:path';
import { findAgentFiles, formatProblem, type LoadedAgent, loadAgent } from '@mull/agent-file';
import { createHandler } from '@mull/server';
import { defineCommand } from '../command.js';
import { EXIT, usageError } from '../exit-codes.js';
import { interruptible } from '../interrupt.js';
import { MODEL_FLAG } from '../open-agent.js';
import { postgresUrl, STORE_FLAG, storePath, withStore } from '../open-store.js';
import { note } from '../terminal.js';

const isFolder = (path: string) => statSync(path, { throwIfNoEntry: false })?.isDirectory();

export const command = defineCommand({
  usage: ['mcp [FILE or FOLDER]...'],
  flags: { ...MODEL_FLAG, ...STORE_FLAG },
  async run(given, flags) {
    const paths = (given.length ? given : ['.']).map((path) => resolve(path));
    const found = await Promise.all(paths.map((path) => (isFolder(path) ? findAgentFiles(path) : [path])));
    const files = [...new Set(found.flat())];
    if (!files[0]) throw usageError(`There is no agent file in ${paths.join(', ')}: \`mull init\` writes one.`);
    // Stdout carries the protocol, so what a plug-in prints must not go there.
    globalThis.console = new Console(process.stderr);
    // A client starts its servers in a folder of its own choice, often the root, and the store does not belong there.
    const named = flags.store || process.env.MULL_STORE;
    if (!named && !files[0].startsWith(process.cwd() + sep)) process.chdir(dirname(files[0]));
    const where = postgresUrl(flags.store) ? '' : ` --store ${JSON.stringify(storePath(flags.store))}`;
    const howToResume = (runId: string) =>
      `A person can run \`mull resume ${runId}${where}\` with --approve CALL, --deny CALL or --result CALL=VALUE.`;

    return withStore(flags, async (store) => {
      const loaded: LoadedAgent[] = [];
      try {
        const onLog = (line: string, from: string) => note(`[${from}] ${line}`, 'dim');
        const options = { journal: store.journal, rulebooks: store.rulebooks, model: flags.model, onLog };
        for (const file of files) loaded.push(await loadAgent(file, options));
        for (const warning of loaded.flatMap(({ warnings }) => warnings)) note(formatProblem(warning), 'yellow');
        const agents = loaded.filter(({ enabled }) => enabled);
        if (!agents.length) throw usageError('No agent is enabled: remove `enabled: false` from one.');
        const handle = createHandler({ agents, store, open: true, log: (line) => note(`error: ${line}`, 'red') });
        await interruptible((signal) => handle.serveStdio({ howToResume, signal }));
        await handle.close({ graceMs: 0 });
        return EXIT.completed;
      } finally {
        await Promise.allSettled(loaded.map((agent) => agent.close()));
      }
    });
  },
});
