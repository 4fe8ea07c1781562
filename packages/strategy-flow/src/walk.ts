import {
  type ContentPart,
  isMullError,
  isStop,
  MullError,
  type Outcome,
  type StrategyContext,
  textOf,
} from '@mull/core';
import type { Edge, Node, Program, Source } from './compile.js';
import { type Product, perform, toolOf } from './perform.js';
import { announce, mark } from './progress.js';
import { isTrue, toText } from './template/values.js';

/** One run of a flow. */
export class Walk {
  private readonly variables: Record<string, unknown> = Object.create(null);
  private readonly files: ContentPart[];
  private readonly clipped = new Map<string, string>();
  private readonly taken = new Map<Edge, number>();
  private readonly visited: Node[] = [];
  private failures = 0;
  private confident = true;
  /** The latest result of any node, and of the graph's `output` nodes. */
  private latest: string | undefined;
  private chosen: string | undefined;

  constructor(
    private readonly program: Program,
    task: ContentPart[],
    private readonly context: StrategyContext,
  ) {
    this.variables.trigger = textOf(task);
    this.files = task.filter(({ type }) => type === 'file');
  }

  async run(): Promise<Outcome> {
    const { program, context, visited } = this;
    // A missing tool is found before any other has had its effect.
    for (const node of program.nodes)
      if ((node.tool || node.agent) && node.onError !== 'skip') toolOf(node, context.tools);
    announce(context, program);
    try {
      for (let node: Node | undefined = program.entry; node; node = await this.next(node)) {
        if (visited.length === program.maxNodeExecutions) return this.ending(this.chosen, 'steps');
        visited.push(node);
        await this.visit(node);
      }
      const answer = await this.answer();
      context.step({ type: 'answer', content: answer });
      return this.ending(answer);
    } catch (error) {
      if (isStop(error)) return this.ending(this.chosen, error.reason);
      throw error;
    } finally {
      for (const node of program.nodes) if (!visited.includes(node)) mark(context, node, 'skipped');
    }
  }

  private async visit(node: Node): Promise<void> {
    const { context, variables, program } = this;
    if (node.kind === 'branch') return mark(context, node, 'done');
    const product = await this.attempt(node, node.onError === 'retry' ? 1 : 0);
    // A skipped node empties its variable, or a loop would act on the last pass's value.
    if (node.output) variables[node.output] = product?.value;
    if (!product || product.doubtful) this.confident = false;
    if (!product) return;
    mark(context, node, 'done', { output: product.observation ?? product.text });
    this.latest = product.text;
    if (Array.isArray(program.output) && program.output.includes(node)) this.chosen = product.text;
  }

  private async attempt(node: Node, retries: number): Promise<Product | undefined> {
    const { context, variables, files, clipped } = this;
    const { output = [node] } = this.program;
    const final = node.edges.every(({ to }) => !to) && Array.isArray(output) && output.includes(node);
    mark(context, node, 'running');
    try {
      return await perform(node, {
        context,
        variables,
        files,
        clipped,
        final,
        latest: this.latest ?? `${variables.trigger}`,
      });
    } catch (error) {
      mark(context, node, 'failed', { error: (error as Error).message });
      if (retries && !isStop(error)) return this.attempt(node, retries - 1);
      this.failures++;
      if (node.onError === 'skip' && !isStop(error)) return undefined;
      throw failure(`Node "${node.id}"`, error);
    }
  }

  /** Takes the first edge that is true and has iterations left. */
  private async next({ id, edges }: Node): Promise<Node | undefined> {
    let spent: string | undefined;
    for (const edge of edges) {
      const name = `${id} → ${edge.to?.id ?? 'end'}`;
      if (edge.test && !isTrue(await this.read(edge.test, `The condition of edge ${name}`))) continue;
      const count = this.taken.get(edge) ?? 0;
      if (count < edge.maxIterations) {
        this.taken.set(edge, count + 1);
        return edge.to;
      }
      spent ??= `The flow ended at "${id}", as edge ${name} has used its ${count} iteration(s): raise its limit to go on.`;
    }
    if (spent) {
      this.confident = false;
      this.context.emit({ type: 'warning', code: 'edge_spent', message: spent });
    }
    return undefined;
  }

  private async answer(): Promise<string> {
    const { output } = this.program;
    const made = typeof output === 'function' ? toText(await this.read(output, 'The output')) : undefined;
    const answer = made ?? this.chosen ?? this.latest;
    // A last step that returns nothing, such as sending a message, has still done its work.
    return answer?.trim() ? answer : `The flow ended at "${this.visited.at(-1)?.id}" with no output.`;
  }

  private async read(source: Source, what: string): Promise<unknown> {
    try {
      return await source(this.variables, this.context);
    } catch (error) {
      throw failure(what, error);
    }
  }

  private ending(answer: string | undefined, limit?: string): Outcome {
    const { length } = this.visited;
    const clean = length - this.failures;
    return {
      answer,
      ...(limit && { status: 'limited', reason: limit }),
      confident: this.confident,
      confidence: { value: clean / length, basis: `${clean} of ${length} node visits succeeded` },
      metadata: { path: this.visited.map(({ id }) => id) },
    };
  }
}

/** Says where an error came from. A model's error keeps its code, and a stop stays a stop. */
function failure(what: string, error: unknown): unknown {
  if (isStop(error)) return error;
  const code = isMullError(error) && error.code !== 'effect_failed' ? error.code : 'node_failed';
  return new MullError(code, `${what} failed: ${(error as Error).message}`);
}
