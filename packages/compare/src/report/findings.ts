import { BASELINE, type Comparison, type StrategySummary, scoreOf } from '../comparison.js';
import { counted, isPriced, percent, points, spend } from './figures.js';

/** Fewer disputed tasks than this cannot reach p < 0.05, however they fall. */
const FEWEST_TASKS = 6;
const VERDICTS = { better: 'better than', worse: 'worse than', noise: 'within noise of' };

/** What the figures mean, a sentence for each strategy. */
export function findings(comparison: Comparison): string[] {
  const { strategies } = comparison;
  const [baseline] = strategies;
  if (!baseline) return [];
  return strategies.flatMap((own) => {
    if (!own.versusBaseline) return [];
    const { wins, losses, p, verdict } = own.versusBaseline;
    const gap = points(own.accuracy - baseline.accuracy);
    const evidence = `won ${wins}, lost ${losses}, ${p < 0.001 ? 'p < 0.001' : `p = ${p.toFixed(3)}`}`;
    const [times, unit] = isPriced(comparison)
      ? [spend(own) / spend(baseline), 'cost']
      : [own.perTask.tokens / baseline.perTask.tokens, 'tokens'];
    const price = Number.isFinite(times) ? `, for ${times.toFixed(1)}× the ${unit}` : '';
    return `${own.name} is ${VERDICTS[verdict]} ${BASELINE}: ${gap} (${evidence})${price}.`;
  });
}

/** The one to use: the cheapest that no other beats. One that got nothing right is never it. */
export function pick(comparison: Comparison): string | undefined {
  const { strategies } = comparison;
  const top = Math.max(...strategies.map(({ accuracy }) => accuracy));
  const price = (own: StrategySummary) => (isPriced(comparison) ? spend(own) : own.perTask.tokens);
  const close = strategies
    .filter(
      ({ accuracy, beatenBy, versusBest }) => accuracy > 0 && !beatenBy?.length && versusBest?.verdict !== 'worse',
    )
    .sort((a, b) => price(a) - price(b) || b.accuracy - a.accuracy || a.name.localeCompare(b.name));
  const [chosen] = close;
  if (!chosen) return undefined;
  const best = close.find((other) => other !== chosen && other.accuracy === top);
  const start = `Pick ${chosen.name}: at ${percent(chosen.accuracy)} it`;
  if (!best) return `${start} is the most accurate, and nothing cheaper comes close.`;
  const standing =
    chosen.accuracy === top ? `ties with ${best.name}` : `is within noise of ${best.name}'s ${percent(best.accuracy)}`;
  const share = price(chosen) / price(best);
  const unit = isPriced(comparison) ? 'cost' : 'tokens';
  return `${start} ${standing}, for ${share < 0.995 ? `${+(100 * share).toPrecision(2)}% of the` : 'the same'} ${unit}.`;
}

/** A report's sentences, for a screen of your own: the strategy to use, then the findings and the caveats. */
export const findingsOf = (comparison: Comparison): { pick?: string; notes: string[] } => ({
  pick: pick(comparison),
  notes: [...findings(comparison), ...caveats(comparison)],
});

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
  const noneRight = outcomes.some(({ failure }) => !failure) && !outcomes.some(scoreOf);
  return [
    unfinished && `Interrupted: this leaves out ${counted(unfinished, 'unfinished task')}.`,
    ...ofStrategies,
    noneRight && `No answer was right: check that ${scoring} scoring suits them.`,
    tasks.length && tasks.length < FEWEST_TASKS && `No difference can show on fewer than ${FEWEST_TASKS} tasks.`,
    outcomes.some(({ estimated }) => estimated) && 'Some token counts are estimates, as the provider gave none.',
    resumed && `${resumed} of ${counted(outcomes.length, 'run')} came from the checkpoint of an earlier start.`,
  ].filter((line) => typeof line === 'string');
}

export const KEY = `${BASELINE} is one call with no tools or examples. Calls, tools, tokens and cost are means for a task; latency is the median.`;
