export interface Flag {
  help: string;
  /** What help calls its value. Without one the flag is a switch. */
  value?: string;
  short?: string;
  multiple?: true;
}

export type Flags = Record<string, Flag>;

export type Values<F extends Flags> = {
  [Name in keyof F]?: F[Name] extends { value: string }
    ? F[Name] extends { multiple: true }
      ? string[]
      : string
    : boolean;
};

export interface Command<F extends Flags = Flags> {
  /** One line for each form, without the leading `mull`. */
  usage: string[];
  flags: F;
  /** Resolves with the exit code once it is done, as the process then exits. What it throws is printed. */
  run(args: string[], flags: Values<F>): Promise<number>;
}

/** Types `flags` in `run`. */
export const defineCommand = <const F extends Flags>(command: Command<F>) => command as unknown as Command;
