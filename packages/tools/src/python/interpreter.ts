import { execFile } from 'node:child_process';
import { isAbsolute } from 'node:path';
import { promisify } from 'node:util';

export interface Interpreter {
  executable: string;
  /** Its `sys.path`. */
  path: string[];
  /** Where it and its packages are installed. */
  folders: string[];
}

const QUESTION = 'import sys; print(sys.executable, sys.prefix, sys.base_prefix, *sys.path, sep="\\n")';

/** Asks the interpreter where it lives, as shims such as pyenv's do not work once the environment is scrubbed. */
export async function findInterpreter(command: string, cwd: string, signal: AbortSignal): Promise<Interpreter> {
  if (process.platform === 'win32') throw new Error('Python tools need Linux or macOS. On Windows, use WSL.');
  const { stdout } = await promisify(execFile)(command, ['-c', QUESTION], { cwd, signal }).catch((error) => {
    const why = error.stderr?.trim() || error.code;
    throw new Error(`"${command}" did not start in ${cwd} (${why}): install Python 3, or set the python option.`);
  });
  const [executable = command, ...folders] = stdout.split('\n').filter((line) => isAbsolute(line));
  return { executable, folders, path: folders.slice(2) };
}
