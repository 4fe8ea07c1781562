import { z } from 'zod';
import { llmSchema } from './llm.js';
import { count, duration, freeform, name, names, pause } from './values.js';

const pythonTool = z
  .strictObject({
    name,
    description: z.string(),
    parameters: freeform.describe('JSON Schema of the arguments.'),
    python_file: name.describe('Relative to this file.'),
    inline: z.string().describe('Python source.'),
    timeout: duration,
    retries: z.int().min(0),
    retry_backoff: pause,
    read_only: z.boolean().describe('true if it only reads, and false if it writes.'),
    idempotent: z.boolean().describe('Safe to run again when a crash hid its outcome.'),
    network: z.boolean().describe('Let it reach the network.'),
    writable: names.describe('Folders that it may write to.'),
    env: names.describe('Environment variables that it may read.'),
  })
  .partial()
  .required({ name: true })
  .refine((tool) => !tool.python_file !== !tool.inline, 'A tool needs python_file or inline, and not both.');

const node = z
  .strictObject({
    id: name,
    description: z.string(),
    tool: name,
    agent: name,
    prompt: z.string(),
    strategy: name.describe('A sub-run of this strategy.'),
    input: z.unknown().describe('A template, or a block of them.'),
    output: name.describe('The variable that keeps the result.'),
    output_schema: freeform,
    on_error: z.enum(['abort', 'skip', 'retry']),
  })
  .partial()
  .required({ id: true });

const edge = z.strictObject({
  from: name,
  to: name.optional(),
  if: z.string().optional(),
  max_iterations: count.optional(),
});

const workflow = z
  .strictObject({ entry: name, output: name, max_node_executions: count, nodes: z.array(node), edges: z.array(edge) })
  .partial();

const router = z
  .strictObject({
    fast: llmSchema.describe('The model for simple questions. Keys left out are those of llm.'),
    classifier: z.enum(['heuristic', 'learned', 'model']),
    classifier_options: freeform,
    fast_strategy: name.describe('Default: direct.'),
    fast_options: freeform,
    reasoning_strategy: name.describe('Default: direct.'),
    reasoning_options: freeform,
    thinking_budget_tokens: count,
    timeout: duration.describe('For the reasoning path. Default: 30s.'),
    fallback_on_error: z.boolean(),
  })
  .partial();

const reasoning = z
  .strictObject({
    strategy: name.describe('A built-in name, or one from a plug-in. Pin its version as name@range.'),
    options: freeform.describe('Passed to the strategy.'),
    max_steps: count.describe('Default: 8.'),
    max_plan_steps: count.describe('Default: 6.'),
    step_timeout: duration.describe('Default: 30s.'),
    total_timeout: duration.describe('Default: 180s.'),
    router,
  })
  .partial();

const example = z
  .strictObject({
    input: z.string().trim().min(1),
    answer: z.unknown().describe('Text, or any value.'),
    program: z.string().describe('For the code strategy.'),
    calls: z.array(z.strictObject({ name, input: freeform })),
  })
  .partial()
  .required({ input: true })
  .refine(
    ({ answer, program, calls }) => answer !== undefined || program || calls,
    'An example needs an answer, a program or calls.',
  );

const prose = z.unknown().describe('Text, a list, or a block of them.');

export const agentSchema = z
  .strictObject({
    $schema: z.string(),
    id: name.refine(
      (id) => /^[\p{L}\d][\p{L}\d_.-]*$/u.test(id),
      'An id is letters, digits, dots, hyphens and underscores.',
    ),
    name: z.string(),
    description: z.string(),
    enabled: z.boolean(),
    trigger: name,
    channels: names.describe('With http, mull serve offers the agent.'),
    llm: llmSchema.extend({ output_schema: freeform.optional().describe('JSON Schema of the answer.') }),
    system_prompt: z.string(),
    identity: prose,
    personality: prose,
    non_negotiables: prose,
    examples: z.array(example).describe('Each run is given those nearest to its task.'),
    example_count: count.describe('How many of them. Default: 6.'),
    learned: name.describe('A file from mull learn, relative to this one.'),
    tools: z.array(pythonTool),
    builtins: names.describe('Left out, or "all": those whose needs are met.'),
    knowledge: names.describe('Folders under knowledge/.'),
    skills: names.describe('Folders under skills/, each with a SKILL.md, or "all".'),
    mcp_servers: names,
    mcp_tools: names,
    plugin_tools: names,
    agents: names.describe('The ids of peers.'),
    handoffs: names.describe('The ids of agents that may take the conversation over.'),
    tool_search: names.describe('Tools that the model is shown only once it has searched for them, or "all".'),
    guardrails: z.strictObject({ input: names, output: names }).partial().describe('Hooks from plug-ins.'),
    prepare_step: name.describe('A hook from a plug-in, which picks the model and the tools for each call.'),
    compaction: z.strictObject({ max_tokens: count.describe('The most that the model is sent.') }),
    confirm_tools: names.describe('Tools whose calls need approval, or "all".'),
    read_only_tools: names.describe('Tools that only read. With this, any other that does not say is a write.'),
    review: z.boolean().describe('Ask once about all the writes of a run, before any is made.'),
    reasoning,
    max_turns: count,
    run_timeout: duration,
    budget: z.strictObject({ max_tokens: count, max_llm_calls: count, max_cost: z.number().positive() }).partial(),
    brain_memory: z
      .strictObject({ procedural: z.strictObject({ enabled: z.boolean(), auto_update: z.boolean() }).partial() })
      .partial(),
    workflow,
  })
  .partial()
  .required({ id: true });

export type Definition = z.output<typeof agentSchema>;
