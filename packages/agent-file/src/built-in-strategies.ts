import { direct, type Model, type Strategy } from '@mull/core';
import { importPackage, type PackageName, type Packages } from './packages.js';
import type { Project } from './project.js';
import type { Definition } from './schema/agent.js';
import { milliseconds } from './schema/values.js';

/** What a strategy may be made from. */
export interface Makings {
  definition: Definition;
  project: Project;
  model: Model;
  fast?: Model;
}

type MakePart = (name: string, options?: object) => Promise<Strategy>;

export interface Entry {
  name: string;
  aliases: string[];
  from: string;
  description: string;
  create(options: object, makings: Makings, part: MakePart): Promise<Strategy>;
}

const SCALAR = /^(true|false|(0|[1-9]\d*)(\.\d+)?)$/;

/** No option of a built-in strategy is text that reads as a number or a boolean, so quotes around one are a slip. */
const unquoted = (options: object) =>
  Object.fromEntries(
    Object.entries(options).map(([key, value]) => [
      key,
      typeof value === 'string' && SCALAR.test(value) ? JSON.parse(value) : value,
    ]),
  );

/** Files write `beam_width` where code writes `beamWidth`. */
function camelCased(options: object = {}): object {
  const entries = Object.entries(options).map(([key, value]) => {
    const words = /[_-]|^[A-Z]+$/.test(key) ? key.toLowerCase() : key.replace(/^./, (first) => first.toLowerCase());
    const name = words.replace(/[_-](.)/g, (_, letter) => letter.toUpperCase());
    return [
      name,
      /^(prompts|stepLimits)$/.test(name) && value && typeof value === 'object'
        ? camelCased(value)
        : (value ?? undefined),
    ];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

function entry<Name extends PackageName>(
  [name, ...aliases]: [string, ...string[]],
  from: Name,
  description: string,
  make: (module: Packages[Name], options: object, makings: Makings, part: MakePart) => Strategy | Promise<Strategy>,
): Entry {
  const create: Entry['create'] = async (options, makings, part) =>
    make(await importPackage(from, makings.project.dir), unquoted(camelCased(options)), makings, part);
  return { name, aliases, from, description, create };
}

export const BUILT_IN: Entry[] = [
  {
    name: 'direct',
    aliases: ['none', 'off'],
    from: '@mull/core',
    description: 'One call, plus any tool round trips.',
    create: async () => direct,
  },
  entry(['react'], '@mull/strategy-react', 'Thinks, calls a tool, observes, and repeats.', ({ react }, options) =>
    react(options),
  ),
  entry(
    ['hybrid_xml'],
    '@mull/strategy-hybrid-xml',
    'ReAct with its history as XML, for models that are weak with tools.',
    ({ hybridXml }, options) => hybridXml(options),
  ),
  entry(
    ['code'],
    '@mull/strategy-code',
    'Writes a program that calls the tools, and runs it in a sandbox.',
    ({ code }, options) => code(options),
  ),
  entry(
    ['best_of'],
    '@mull/strategy-best-of',
    'Solves the task in prose and in code, until two methods agree.',
    async ({ bestOf }, options, _, part) => {
      const { attempts = ['direct', 'code'] } = options as { attempts?: unknown };
      const parts = [attempts].flat().map((name) => part(String(name)));
      return bestOf({ ...options, attempts: await Promise.all(parts) });
    },
  ),
  entry(
    ['chain_of_thought', 'cot'],
    '@mull/strategy-cot',
    'Reasons step by step, or votes among several solutions.',
    ({ chainOfThought }, options) => chainOfThought(options),
  ),
  entry(
    ['tree_of_thoughts', 'tot'],
    '@mull/strategy-tot',
    'Searches a tree of scored thoughts.',
    ({ treeOfThoughts }, options) => treeOfThoughts(options),
  ),
  entry(
    ['plan_execute', 'plan'],
    '@mull/strategy-plan-execute',
    'Plans, runs the steps side by side where it can, then reflects.',
    async ({ planExecute }, options, { definition }, part) => {
      const { executor = 'react', fallback = 'react' } = options as Record<string, unknown>;
      const parts = { executor: await part(String(executor)), fallback: await part(String(fallback)) };
      return planExecute({ maxPlanSteps: definition.reasoning?.max_plan_steps, ...options, ...parts });
    },
  ),
  entry(
    ['flow'],
    '@mull/strategy-flow',
    "Walks the graph in the file's workflow block.",
    async ({ flow }, options, { definition: { workflow } }, part) => {
      if (!workflow) throw new Error('The flow strategy has no graph to walk: add a workflow block with nodes.');
      const nodes = (workflow.nodes ?? []).map(async ({ output_schema: schema, strategy, ...node }) => ({
        ...camelCased(node),
        schema,
        strategy: strategy && (await part(strategy)),
      }));
      const graph = {
        ...camelCased(workflow),
        nodes: await Promise.all(nodes),
        edges: workflow.edges?.map(camelCased),
      };
      // `flow` checks the graph itself.
      return flow({ ...graph, ...options } as never);
    },
  ),
  entry(['auto'], '@mull/router', 'Picks a strategy for each task.', async ({ auto }, options, _, part) => {
    const { strategies = ['react', 'plan_execute'] } = options as { strategies?: unknown };
    const parts = [strategies].flat().map((name) => part(String(name)));
    return auto({ ...options, strategies: await Promise.all(parts) });
  }),
  entry(
    ['router', 'route'],
    '@mull/router',
    'Sends simple questions down a fast path, and hard ones down a reasoning path.',
    async ({ route, ComplexityClassifier, learnedClassifier }, options, { definition, model, fast }, part) => {
      const router = definition.reasoning?.router ?? {};
      const settings = unquoted(camelCased(router.classifier_options));
      const llm = router.classifier === 'model' ? (fast ?? model) : undefined;
      return route({
        fastModel: fast,
        fastStrategy: await part(router.fast_strategy ?? 'direct', router.fast_options),
        reasoningStrategy: router.reasoning_strategy
          ? await part(router.reasoning_strategy, router.reasoning_options)
          : undefined,
        classifier:
          router.classifier === 'learned'
            ? learnedClassifier(settings)
            : new ComplexityClassifier({ ...settings, llm }),
        thinkingBudgetTokens: router.thinking_budget_tokens,
        timeoutMs: milliseconds(router.timeout),
        fallbackOnError: router.fallback_on_error,
        ...options,
      });
    },
  ),
];
