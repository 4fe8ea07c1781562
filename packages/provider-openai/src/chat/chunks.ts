import type { Chunk } from './reply.js';

type Pending = PromiseLike<unknown> & { asResponse?(): Promise<Response> };

/** The chunks of a stream, or a whole completion as one. Gateways answer either request in either way. */
export async function chunksOf(pending: Pending, streamed: boolean): Promise<AsyncIterable<Chunk> | Chunk[]> {
  const response = streamed ? await pending.asResponse?.() : undefined;
  const copy = response?.headers.get('content-type')?.includes('json') && response.clone();
  const answer = await pending;
  if (copy) return orWhole(answer as AsyncIterable<Chunk>, copy);
  if (streamed) return answer as AsyncIterable<Chunk>;
  return typeof answer === 'string' ? chunksIn(answer) : [(answer ?? {}) as Chunk];
}

/** What is labelled as JSON may be a stream all the same. */
async function* orWhole(events: AsyncIterable<Chunk>, copy: Response) {
  let any = false;
  for await (const chunk of events) {
    any = true;
    yield chunk;
  }
  if (!any) yield* chunksIn(await copy.text());
}

const chunksIn = (text: string): Chunk[] =>
  (/^\s*\{/.test(text) ? [text] : (text.match(/(?<=^data: ?)\{.*/gm) ?? [])).map((json) => JSON.parse(json));
