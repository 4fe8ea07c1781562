import type { Comparison, NamedTask, TaskOutcome } from '../comparison.js';
import { asText } from '../messages.js';
import { breakdownTables, confusionLines, counted, duration, isPriced, subtitle, summaryRows } from './figures.js';
import { caveats, findings, KEY, pick } from './findings.js';
import { html } from './markup.js';
import { colour, plot } from './plot.js';
import { STYLE } from './style.js';

const MARKS = { right: '✓', wrong: '✗', failed: 'failed' };

const gradeOf = ({ correct, failure }: TaskOutcome) => (correct ? 'right' : failure ? 'failed' : 'wrong');
const list = (lines: string[], kind = '') =>
  lines.length > 0 && html`<ul class="${kind}">${lines.map((line) => html`<li>${line}</li>`)}</ul>`;

/** One page with no script, that loads nothing. */
export function htmlReport(comparison: Comparison): string {
  const chosen = pick(comparison);
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Strategies compared · ${subtitle(comparison)}</title>
<style>${STYLE}</style>
<main>
<h1>Strategies compared</h1>
<p class="soft">${subtitle(comparison)}</p>
${chosen && html`<p class="pick">${chosen}</p>`}
${list(findings(comparison))}
${list(caveats(comparison), 'soft')}
${comparison.tasks.length > 0 && [summary(comparison), breakdowns(comparison), taskList(comparison)]}
</main>
</html>
`.source;
}

function summary(comparison: Comparison) {
  const [headings = [], ...rows] = summaryRows(comparison);
  // A phone has room for accuracy and what it costs, side by side.
  const essential = ['Strategy', 'Accuracy', 'Latency', isPriced(comparison) ? 'Cost' : 'Tokens'];
  const widthFor = (heading = '') => (essential.includes(heading) ? '' : 'wide');
  return html`<h2>Accuracy against ${isPriced(comparison) ? 'cost' : 'tokens'}</h2>
<div class="card wide">${plot(comparison, 880)}</div>
<div class="card narrow">${plot(comparison, 340)}</div>
<p class="soft">Up and to the left is better. Whiskers are 95% intervals, and the dashed line is the baseline.</p>
<h2>Figures</h2>
<div class="card"><table>
<thead><tr>${headings.map((heading) => html`<th scope="col" class="${widthFor(heading)}">${heading}</th>`)}</tr></thead>
<tbody>${rows.map(
    ([name, ...cells], at) =>
      html`<tr><th scope="row" class="${colour(at)}">${name}</th>${cells.map((cell, column) => html`<td class="${widthFor(headings[column + 1])}">${cell}</td>`)}</tr>`,
  )}</tbody>
</table></div>
<p class="soft">${KEY} A difference is within noise unless an exact sign test, corrected for the number of
strategies, gives p under 0.05.</p>`;
}

function breakdowns(comparison: Comparison) {
  const tables = breakdownTables(comparison).map(
    ([headings = [], ...rows]) => html`<h2>Right, by ${headings[0]?.toLowerCase()}</h2>
<div class="card"><table>
<thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
<tbody>${rows.map(([name, ...cells]) => html`<tr><th scope="row">${name}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>`)}</tbody>
</table></div>`,
  );
  return [tables, list(confusionLines(comparison))];
}

function taskList({ strategies, tasks, outcomes }: Comparison) {
  const width = strategies.length;
  return html`<h2>Tasks</h2>
<div class="card">
<div class="row heads"><span>Open a task to read its answers</span>${strategies.map(({ name }) => html`<span>${name}</span>`)}</div>
${tasks.map((task, at) => taskRow(task, outcomes.slice(at * width, (at + 1) * width)))}
</div>`;
}

function taskRow({ id, input, expected }: NamedTask, outcomes: TaskOutcome[]) {
  const marks = outcomes.map((outcome) => {
    const grade = gradeOf(outcome);
    return html`<span class="${grade}" role="img" aria-label="${outcome.strategy}: ${grade}">${MARKS[grade]}</span>`;
  });
  return html`<details class="task">
<summary class="row"><span><span class="soft">${id}</span>&ensp;${input.slice(0, 200)}</span>${marks}</summary>
<div class="runs"><pre>${input}</pre>
${expected !== undefined && html`<h3>Expected</h3><pre>${asText(expected)}</pre>`}
${outcomes.map(runDetails)}</div>
</details>`;
}

function runDetails(outcome: TaskOutcome) {
  const { strategy, answer, failure, modelCalls, tokens, latencyMs, steps, writes, score = 0 } = outcome;
  const partly = score > 0 && score < 1 ? [`score ${score.toFixed(2)}`] : [];
  const spent = [...partly, counted(modelCalls, 'call'), counted(tokens, 'token'), duration(latencyMs)].join(' · ');
  return html`<h3>${strategy} <span class="${gradeOf(outcome)}">${gradeOf(outcome)}</span> <span class="soft">· ${spent}</span></h3>
<pre>${failure ? `${failure.message} (${failure.code})` : answer}</pre>
${writes && html`<p class="soft">${outcome.wrongWrite ? 'Wrong writes' : 'Writes'}</p><pre>${writes.map(asText).join('\n')}</pre>`}
${steps && html`<details class="soft"><summary>Steps</summary><pre>${steps}</pre></details>`}`;
}
