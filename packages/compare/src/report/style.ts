import { html } from './markup.js';

export const STYLE = html`
:root {
  color-scheme: light dark;
  --page: #fafaf9; --card: #fff; --ink: #1c1917; --soft: #6b6560; --rule: #e7e5e4;
  --right: #15803d; --wrong: #b91c1c; --failed: #a15c07;
  --c1: #2563eb; --c2: #c2410c; --c3: #0f766e; --c4: #9333ea; --c5: #be185d;
}
@media (prefers-color-scheme: dark) {
  :root {
    --page: #131211; --card: #1c1a19; --ink: #f0eeec; --soft: #a8a29e; --rule: #35312e;
    --right: #4ade80; --wrong: #f87171; --failed: #fbbf24;
    --c1: #60a5fa; --c2: #fb923c; --c3: #2dd4bf; --c4: #c084fc; --c5: #f472b6;
  }
}
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif; }
main { max-width: 940px; margin: auto; padding: 36px 16px 64px; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 26px; letter-spacing: -0.01em; }
h2 { margin: 32px 0 10px; font-size: 17px; }
p { margin: 6px 0; }
.pick { margin: 18px 0; padding: 12px 16px; border-left: 4px solid var(--right); background: var(--card); font-size: 17px; font-weight: 600; }
ul { margin: 18px 0; padding-left: 20px; }
ul.soft { padding: 2px 0 2px 14px; border-left: 3px solid var(--rule); list-style: none; }
li { margin: 4px 0; }
.soft { color: var(--soft); font-size: 13.5px; }
.card { background: var(--card); border: 1px solid var(--rule); border-radius: 10px; overflow-x: auto; }
.c0 { color: var(--soft); } .c1 { color: var(--c1); } .c2 { color: var(--c2); }
.c3 { color: var(--c3); } .c4 { color: var(--c4); } .c5 { color: var(--c5); }
.right { color: var(--right); } .wrong { color: var(--wrong); } .failed { color: var(--failed); }

svg { display: block; box-sizing: border-box; width: 100%; padding: 12px; }
svg text { fill: var(--soft); font-size: 13px; }
.grid { stroke: var(--rule); }
.baseline { stroke: var(--soft); stroke-dasharray: 3 5; }
.point path { stroke: currentColor; stroke-width: 1.5; opacity: 0.6; }
.point .leader { stroke-width: 1; stroke-dasharray: 2 2; }
.point circle { fill: currentColor; stroke: var(--card); stroke-width: 2; }
svg .label { fill: currentColor; font-size: 14px; font-weight: 600; stroke: var(--card); stroke-width: 6; stroke-linejoin: round; paint-order: stroke; }

table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; white-space: nowrap; }
th, td { padding: 9px 12px; text-align: right; }
th:first-child { text-align: left; }
thead th, .heads { color: var(--soft); font-size: 13px; font-weight: 500; }
tbody tr, .task { border-top: 1px solid var(--rule); }

.row { display: flex; min-width: fit-content; padding: 8px 12px; }
.row > * { flex: 0 0 76px; width: 76px; text-align: center; }
.row > :first-child { flex: 1 0 160px; width: 160px; text-align: left; }
summary.row > :first-child { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
summary { cursor: pointer; }
summary.row:hover, [open] > summary.row { background: var(--page); }
.runs { padding: 4px 16px 14px; }
.runs h3 { margin: 14px 0 2px; font-size: 14px; }
.runs h3 span { font-weight: 400; }
pre { margin: 4px 0; font: inherit; white-space: pre-wrap; }
details.soft pre { font: 12.5px/1.5 ui-monospace, monospace; }

@media (min-width: 761px) { .narrow { display: none; } }
@media (max-width: 760px) {
  .wide { display: none; }
  svg { max-width: 440px; margin: auto; padding: 6px; }
  th, td { padding: 9px 8px; }
  .row > * { flex-basis: 52px; width: 52px; }
  .row > :first-child { flex-basis: 120px; width: 120px; }
}
`;
