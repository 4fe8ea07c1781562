import type { LearnEvent, Phase } from '@mull/learn';
import { note, table } from './terminal.js';

const PHASES: Record<Phase, string> = {
  examples: 'Making worked examples from runs that succeed',
  race: 'Racing the candidates',
  instructions: 'Proposing instructions from mistakes',
  check: 'Checking on the tasks that were held out',
};
const CLEAR_LINE = '\r\x1b[K';

/** Tells each step of learning on stderr. The count of calls is redrawn on a terminal, and elsewhere told by tens. */
export function learnProgress({ live = process.stderr.isTTY && process.env.TERM !== 'dumb' } = {}) {
  let [most, tens, examples] = [0, 0, 0];
  const clear = () => void (live && process.stderr.write(CLEAR_LINE));

  function tell(event: LearnEvent): void {
    if (event.type === 'example') return void examples++;
    clear();
    if (event.type === 'plan') {
      most = event.maxModelCalls;
      const { learnFrom, checkOn } = event.tasks;
      note(`Learning from ${learnFrom} tasks and checking on ${checkOn} others, in at most ${most} model calls.`);
    } else if (event.type === 'phase') note(`${PHASES[event.phase]}:`, 'bold');
    else if (event.type === 'proposal') note(event.instructions.replace(/^/gm, '  '), 'dim');
    else if (event.type === 'standings') {
      const rows = event.standings.map(({ candidate, accuracy, tasks, state }) => [
        candidate,
        `${Math.round(100 * accuracy)}% of ${tasks}`,
        state,
      ]);
      note(`${table(rows, '  ')}\n`);
    } else {
      const line = `  ${event.modelCalls}/${most} calls${examples ? ` · ${examples} worked examples` : ''}`;
      if (live) process.stderr.write(line);
      else if (Math.floor(event.modelCalls / 10) > tens) note(line, 'dim');
      tens = Math.floor(event.modelCalls / 10);
    }
  }
  return { tell, clear };
}
