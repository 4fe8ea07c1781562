/** A line of news, or with `done` and `total` (in bytes) a step of a long job. */
export interface Progress {
  message: string;
  done?: number;
  total?: number;
}

export type Report = (progress: Progress) => void;

interface Output {
  isTTY?: boolean;
  columns?: number;
  write(text: string): unknown;
}

const BAR = 20;
const megabytes = (bytes: number) => Math.round(bytes / 1e6);

/** Draws a bar on a terminal. Anywhere else, writes a line for each quarter. */
export function printProgress(output: Output): Report {
  let shown = '';
  let barOpen = false;
  return ({ message, done, total }) => {
    if (done === undefined || !total) {
      output.write(`${barOpen ? '\n' : ''}${message}\n`);
      barOpen = false;
      return;
    }
    const share = Math.min(1, done / total);
    const step = `${message} ${Math.floor(share * (output.isTTY ? 100 : 4))}`;
    if (step === shown) return;
    shown = step;
    const amount = `${Math.floor(share * 100)}% of ${megabytes(total)} MB`;
    if (!output.isTTY) return void output.write(`${message}: ${amount}\n`);
    const line = `${'█'.repeat(share * BAR).padEnd(BAR, '░')} ${amount}  ${message}`;
    barOpen = share < 1;
    // A line that wraps cannot be redrawn.
    output.write(`\r${line.slice(0, (output.columns || 80) - 1)}\x1b[K${barOpen ? '' : '\n'}`);
  };
}
