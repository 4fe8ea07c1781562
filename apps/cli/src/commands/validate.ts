import { statSync } from 'node:fs';
import { findAgentFiles, formatProblem, type Problem, validateAgent } from '@mull/agent-file';
import { defineCommand } from '../command.js';
import { EXIT, usageError } from '../exit-codes.js';
import { print, printJson } from '../terminal.js';

export const command = defineCommand({
  usage: ['validate [FILE or FOLDER]...'],
  flags: { json: { help: 'Print the problems as JSON' } },
  async run(args, { json }) {
    const reports: { file: string; valid: boolean; problems: Problem[] }[] = [];
    for (const path of args.length ? args : ['.']) {
      const files = statSync(path, { throwIfNoEntry: false })?.isDirectory() ? await findAgentFiles(path) : [path];
      if (!files.length) throw usageError(`There is no agent file under ${path}: make one with \`mull init\`.`);
      for (const file of files) {
        const problems = await validateAgent(file);
        reports.push({ file, valid: problems.every(({ severity }) => severity !== 'error'), problems });
      }
    }
    if (json) printJson(reports);
    for (const { file, valid, problems } of json ? [] : reports) {
      for (const problem of problems) print(formatProblem(problem), problem.severity === 'error' ? 'red' : 'yellow');
      if (valid) print(`${file} is valid.`, 'green');
    }
    return reports.every(({ valid }) => valid) ? EXIT.completed : EXIT.failed;
  },
});
