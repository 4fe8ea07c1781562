import type { Comparison } from '../comparison.js';
import { isPriced, moneyLike, percent, spend } from './figures.js';
import { html, type Markup } from './markup.js';

const HEIGHT = 400;
const [LEFT, TOP, BOTTOM] = [68, 18, HEIGHT - 56];
const [LETTER, LINE, GAP] = [8.6, 18, 16];

/** Round values from 0 to `most` or just past it, in at most `steps`. */
function ticks(most: number, steps = 6): number[] {
  const unit = 10 ** Math.floor(Math.log10(most / steps));
  const step = unit * ([1, 2, 5].find((factor) => most / (unit * factor) <= steps) ?? 10);
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, at) => at * step);
}

/** Puts each label beside its point, in the nearest place where it covers no label and, if it can, no whisker. */
function placeLabels<T extends { x: number; y: number; low: number; high: number; label: string }>(
  points: T[],
  edge: number,
) {
  const taken: { from: number; to: number; y: number }[] = [];
  return points.map((point) => {
    const width = point.label.length * LETTER;
    const places = [0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6]
      .flatMap((shift) =>
        [point.x + GAP, point.x - GAP - width].map((from) => ({ from, to: from + width, y: point.y + shift * LINE })),
      )
      .filter(({ from, to, y }) => from > LEFT && to < edge && y >= TOP && y <= BOTTOM - LINE / 2)
      .filter(({ from, to, y }) => !taken.some((box) => from < box.to && box.from < to && Math.abs(box.y - y) < LINE));
    const clear = places.find(({ from, to, y }) =>
      points.every(({ x, low, high }) => x + 8 < from || x - 8 > to || y - 8 > low || y + 8 < high),
    );
    const place = clear ?? places[0] ?? { from: edge - width, to: edge, y: point.y + LINE };
    taken.push(place);
    const leftward = place.from < point.x;
    return { ...point, text: { x: leftward ? place.to : place.from, y: place.y, anchor: leftward ? 'end' : 'start' } };
  });
}

/** Accuracy, with its interval, against what a task costs, drawn for a page of this `width` in pixels. */
export function plot(comparison: Comparison, width: number): Markup {
  const right = width - 30;
  const { strategies } = comparison;
  const priced = isPriced(comparison);
  const spent = priced ? spend : ({ perTask }: (typeof strategies)[number]) => perTask.tokens;
  const across = ticks(1.1 * Math.max(...strategies.map(spent)) || 1, width < 500 ? 3 : 6);
  const up = ticks(100 * Math.max(...strategies.map(({ interval }) => interval[1]))).map((tick) => tick / 100);
  const xOf = (value: number) => Math.round(LEFT + ((right - LEFT) * value) / (across.at(-1) ?? 1));
  const yOf = (share: number) => Math.round(BOTTOM - ((BOTTOM - TOP) * share) / (up.at(-1) ?? 1));
  const points = placeLabels(
    strategies.map((summary) => ({
      label: `${summary.name} ${percent(summary.accuracy)}`,
      ...{ x: xOf(spent(summary)), y: yOf(summary.accuracy) },
      ...{ low: yOf(summary.interval[0]), high: yOf(summary.interval[1]) },
    })),
    width,
  );
  // A point that later ones cover shows as a ring around them.
  const radius = (x: number, y: number, at: number) =>
    6 + 4 * points.slice(at + 1).filter((other) => Math.hypot(other.x - x, other.y - y) < 4).length;
  const money = moneyLike(across, 1);
  const axis = priced ? 'Cost per task' : 'Tokens per task';

  return html`<svg viewBox="0 0 ${width} ${HEIGHT}" role="img" aria-label="Accuracy against ${axis.toLowerCase()}. The table has the same figures.">
${up.map(
  (tick) => html`<path class="grid" d="M${LEFT} ${yOf(tick)}H${right}"/>
<text x="${LEFT - 10}" y="${yOf(tick) + 4}" text-anchor="end">${+(100 * tick).toFixed(2)}%</text>`,
)}
${across.map(
  (tick) => html`<path class="grid" d="M${xOf(tick)} ${BOTTOM}v5"/>
<text x="${xOf(tick)}" y="${BOTTOM + 22}" text-anchor="middle">${priced ? money(tick) : tick.toLocaleString('en')}</text>`,
)}
<text x="${(LEFT + right) / 2}" y="${HEIGHT - 8}" text-anchor="middle">${axis}</text>
<text transform="translate(16 ${(TOP + BOTTOM) / 2}) rotate(-90)" text-anchor="middle">Accuracy</text>
<path class="baseline" d="M${LEFT} ${points[0]?.y}H${right}"/>
${points.map(
  ({ x, y, low, high, text }, at) => html`<g class="point ${colour(at)}">
<path d="M${x} ${low}V${high}m-5 0h10M${x - 5} ${low}h10"/>
${text.y !== y && html`<path class="leader" d="M${x} ${y}L${text.x} ${text.y}"/>`}
<circle cx="${x}" cy="${y}" r="${radius(x, y, at)}"/></g>`,
)}
${points.map(
  ({ label, text }, at) =>
    html`<text class="label ${colour(at)}" x="${text.x}" y="${text.y + 5}" text-anchor="${text.anchor}">${label}</text>`,
)}
</svg>`;
}

/** Grey for the baseline, then five colours in turn. */
export const colour = (at: number) => `c${at && ((at - 1) % 5) + 1}`;
