import { BASELINE, type Comparison, type StrategySummary } from '../comparison.js';
import { counted, isPriced, spend } from './figures.js';

/** Fewer disputed tasks than this cannot reach p < 0.05, however they fall. */
const FEWEST_TASKS = 6;
const VERDICTS = { better: 'better than', worse: 'worse than', noise: 'within noise of' };

/** What the figures mean, a sentence for each strategy. */
export function findings(comparison: Comparison): string[] {
  const { strategies, tasks } = comparison;
  const [baseline] = strategies;
  if (!baseline) return [];
  const lines = strategies.flatMap((own) => {
    if (!own.versusBaseline) return [];
    const { wins, losses, p, verdict } = own.versusBaseline;
    const gap = `${wins < losses ? '−' : '+'}${((100 * Math.abs(wins - losses)) / tasks.length).toFixed(1)} points`;
    const evidence = `won ${wins}, lost ${losses}, ${p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(3)}`}`;
    const [times, unit] = isPriced(comparison)
      ? [spend(own) / spend(baseline), 'cost']
      : [own.perTask.tokens / baseline.perTask.tokens, 'tokens'];
    const price = Number.isFinite(times) ? `, for ${times.toFixed(1)}× the ${unit}` : '';
    return `${own.name} is ${VERDICTS[verdict]} ${BASELINE}: ${gap} (${evidence})${price}.`;
  });
  return [...lines, ...closeToBest(strategies)];
}

function closeToBest(strategies: readonly StrategySummary[]): string[] {
  const best = strategies.find(({ versusBest }) => !versusBest);
  const close = strategies.slice(1).filter(({ versusBest }) => versusBest?.verdict === 'noise');
  if (best?.versusBaseline?.verdict !== 'better' || !close.length) return [];
  return [`${best.name} has the top score, but is within noise of ${close.map(({ name }) => name).join(' and ')}.`];
}

/** What a reader should know before trusting the figures. */
export function caveats({ strategies, tasks, outcomes, unfinished, scoring }: Comparison): string[] {
  const resumed = outcomes.filter((outcome) => outcome.resumed).length;
  const ofStrategies = strategies.flatMap(({ name, failed, limited }) => {
    const codes = outcomes.flatMap(({ strategy, failure }) => (strategy === name && failure ? [failure.code] : []));
    const tally = [...new Set(codes)].map((code) => `${codes.filter((other) => other === code).length} ${code}`);
    return [
      failed && `${name}: ${counted(failed, 'run')} failed and counted as wrong (${tally.join(', ')}).`,
      limited && `${name}: ${counted(limited, 'run')} met a limit, and the answer so far was scored.`,
    ];
  });
  const noneRight = outcomes.some(({ failure }) => !failure) && !outcomes.some(({ correct }) => correct);
  return [
    unfinished && `Interrupted: this leaves out ${counted(unfinished, 'unfinished task')}.`,
    ...ofStrategies,
    noneRight && `No answer was right: check that ${scoring} scoring suits them.`,
    tasks.length && tasks.length < FEWEST_TASKS && `No difference can show on fewer than ${FEWEST_TASKS} tasks.`,
    outcomes.some(({ estimated }) => estimated) && 'Some token counts are estimates, as the provider gave none.',
    resumed && `${resumed} of ${counted(outcomes.length, 'run')} came from the checkpoint of an earlier start.`,
  ].filter((line) => typeof line === 'string');
}

export const KEY = `${BASELINE} is one call with no tools. Calls, tools, tokens and cost are means for a task; latency is the median.`;
