import { note } from './terminal.js';

const CELLS = 24;
const CLEAR_LINE = '\r\x1b[K';

const span = (ms: number) => (ms < 90_000 ? `${Math.ceil(ms / 1000)} s` : `${Math.round(ms / 60_000)} min`);

/** Redraws one line of stderr on a terminal. Elsewhere it writes a line for each tenth. */
export function progressBar({ live = process.stderr.isTTY && process.env.TERM !== 'dumb' } = {}) {
  const started = Date.now();
  let resumed = 0;
  let tenths = 0;
  if (live) process.stderr.write(`${'░'.repeat(CELLS)} starting\r`);
  return {
    /** What was resumed took no time, so it says nothing of the time left. */
    advance(done: number, total: number, wasResumed = false): void {
      if (wasResumed) resumed++;
      const left = ((Date.now() - started) * (total - done)) / (done - resumed);
      const bar = '█'.repeat(Math.floor((CELLS * done) / total)).padEnd(CELLS, '░');
      const line = [
        `${bar} ${done}/${total} runs`,
        resumed && `${resumed} resumed`,
        done > resumed && done < total && `about ${span(left)} left`,
      ]
        .filter(Boolean)
        .join(' · ');
      const reached = Math.floor((10 * done) / total);
      if (live) process.stderr.write(CLEAR_LINE + line.slice(0, (process.stderr.columns || 80) - 1));
      else if (reached > tenths) note(line);
      tenths = reached;
    },
    clear(): void {
      if (live) process.stderr.write(CLEAR_LINE);
    },
  };
}
