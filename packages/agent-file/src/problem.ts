import { MullError } from '@mull/core';

/** Something wrong with an agent file or a project's config. */
export interface Problem {
  severity: 'error' | 'warning';
  file: string;
  line?: number;
  /** Such as `tools[0].timeout`. */
  key?: string;
  message: string;
}

/** As compilers print them, so that an editor can jump to the line. */
export const formatProblem = ({ severity, file, line, key, message }: Problem): string =>
  `${file}${line ? `:${line}` : ''}: ${severity}: ${key ? `${key}: ` : ''}${message}`;

export const isError = (problem: Problem) => problem.severity === 'error';

export const messageOf = (error: unknown) => String((error as Error | undefined)?.message ?? error);

/** Carries its problems, so that validation can list them and go on. */
export const refusal = (problems: Problem[]) =>
  Object.assign(new MullError('bad_agent_file', problems.map(formatProblem).join('\n')), { problems });

export function problemsOf(error: unknown): Problem[] {
  const { problems } = error as { problems?: Problem[] };
  if (!problems) throw error;
  return problems;
}
