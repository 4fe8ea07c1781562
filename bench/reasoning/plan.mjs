// Wall time of planExecute() on seeded graphs of uneven steps. The planner is scripted, and each step is a real wait.
import { setTimeout as sleep } from 'node:timers/promises';
import { createAgent, defineTool } from '@mull/core';
import { planExecute } from '@mull/strategy-plan-execute';
import { scriptedModel } from '@mull/testing';

const GRAPHS = 20;
const [FEWEST_STEPS, MOST_STEPS] = [6, 12];
const [SHORTEST_MS, LONGEST_MS] = [30, 480];
const EDGE_CHANCE = 0.3;

const wait = defineTool({
  name: 'wait',
  input: { type: 'object', properties: { ms: { type: 'number' } }, required: ['ms'] },
  execute: ({ ms }) => sleep(ms, 'done'),
});

/** Park and Miller's generator. */
function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

/** Durations are log-uniform. Each step knows its level, and when it ends if nothing holds it up. */
function makeGraph(random) {
  const size = FEWEST_STEPS + Math.floor(random() * (MOST_STEPS - FEWEST_STEPS + 1));
  const steps = [];
  while (steps.length < size) {
    const needs = steps.filter(() => random() < EDGE_CHANCE);
    const ms = Math.round(SHORTEST_MS * (LONGEST_MS / SHORTEST_MS) ** random());
    const level = 1 + Math.max(0, ...needs.map((need) => need.level));
    const endsAt = ms + Math.max(0, ...needs.map((need) => need.endsAt));
    steps.push({ id: `s${steps.length + 1}`, needs, ms, level, endsAt });
  }
  return steps;
}

/** Times a whole run, from the request for a plan to the answer. */
async function time(graph, needsOf) {
  const steps = graph.map((step) => ({
    id: step.id,
    description: `Wait ${step.ms} ms`,
    tool: 'wait',
    arguments: { ms: step.ms },
    depends_on: needsOf(step).map(({ id }) => id),
  }));
  const agent = createAgent({
    model: scriptedModel([JSON.stringify({ steps }), 'All done.']),
    strategy: planExecute({ maxPlanSteps: MOST_STEPS }),
    tools: [wait],
  });
  const started = performance.now();
  const { confident, usage, trace } = await agent.run('Run the steps.');
  const elapsed = performance.now() - started;
  if (!confident || usage.toolCalls !== graph.length) throw new Error(`The plan did not run: ${trace.conclusion}`);
  return elapsed;
}

const round = (value) => Number(value.toFixed(3));

/** Needs no recordings, so `data` goes unread. The baseline is the same plan with each level waiting for the last. */
export async function measure({ data: _data } = {}) {
  const random = seeded(20_240_601);
  const total = { wall: 0, levels: 0, critical: 0 };
  let worst = 0;
  for (let count = 0; count < GRAPHS; count++) {
    const graph = makeGraph(random);
    const [levels, wall] = await Promise.all([
      time(graph, ({ level }) => graph.filter((other) => other.level === level - 1)),
      time(graph, ({ needs }) => needs),
    ]);
    const critical = Math.max(...graph.map(({ endsAt }) => endsAt));
    total.wall += wall;
    total.levels += levels;
    total.critical += critical;
    worst = Math.max(worst, wall / critical);
  }
  return {
    graphs: GRAPHS,
    wallMs: Math.round(total.wall / GRAPHS),
    levelByLevelMs: Math.round(total.levels / GRAPHS),
    criticalPathMs: Math.round(total.critical / GRAPHS),
    ratio: round(total.wall / total.critical),
    worstRatio: round(worst),
    levelByLevelRatio: round(total.levels / total.critical),
  };
}
