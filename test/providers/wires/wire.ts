import type { ServerResponse } from 'node:http';

/** A request as it arrived, which may be of any shape. */
export type Body = ReturnType<typeof JSON.parse>;

export interface ScriptedCall {
  id?: string;
  name: string;
  args: string;
  /** More fields for the call, on Chat Completions. */
  extra?: object;
}

export interface Failure {
  status: number;
  message: string;
  headers?: Record<string, string>;
}

export interface Reply {
  text?: string;
  thinking?: string;
  calls?: ScriptedCall[];
  finish?: 'stop' | 'length' | 'refusal';
  /** How the reply breaks off. With `silence`, not even its headers come. */
  cut?: 'eof' | 'socket' | 'stall' | 'silence';
  error?: Failure;
  /** A body of the test's own, sent with status 200. */
  raw?: { type: string; text: string };
  pieceSize?: number;
  /** How Chat Completions numbers streamed calls. */
  index?: 'own' | 'absent' | 'zero';
}

export interface View {
  toolNames: string[];
  toolsAllowed: boolean;
  forced: boolean;
  /** What a real server would reject. */
  problems: string[];
}

export interface Wire {
  basePath: string;
  route: string;
  /** What the server says when the context is full. */
  overflow: string;
  lookUps?: Record<string, (res: ServerResponse, body: Body) => void>;
  view(body: Body, first: Body): View;
  fail(res: ServerResponse, failure: Failure): void;
  send(res: ServerResponse, body: Body, reply: Reply): void;
}

export const pieces = (text = '', size = 7) => text.match(new RegExp(`.{1,${size}}`, 'gsu')) ?? [];
export const isObject = (value: unknown) => typeof value === 'object' && value !== null && !Array.isArray(value);
export const found = (...problems: unknown[]) =>
  problems.flat().filter((problem) => typeof problem === 'string' && problem) as string[];
export const named = (event: Body) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;

export function json(res: ServerResponse, status: number, body: unknown, headers?: object) {
  res.writeHead(status, { 'content-type': 'application/json', ...headers }).end(JSON.stringify(body));
}

export function parsesToObject(text: string) {
  try {
    return isObject(JSON.parse(text));
  } catch {
    return false;
  }
}

/** Writes frames, or only the first `keep` when the reply is scripted to break off. */
export function stream(res: ServerResponse, type: string, frames: string[], { cut }: Reply, keep: number) {
  res.writeHead(200, { 'content-type': type });
  for (const frame of cut ? frames.slice(0, keep) : frames) res.write(frame);
  if (cut === 'socket') setTimeout(() => res.destroy(), 20);
  else if (cut !== 'stall') res.end();
}

export function whole(res: ServerResponse, body: unknown, reply: Reply) {
  if (reply.cut) stream(res, 'application/json', [JSON.stringify(body).slice(0, 60)], reply, 1);
  else json(res, 200, body);
}

export function pairingProblems(turns: { calls?: string[]; results?: string[]; holdsOpen?: boolean }[], ids = /./) {
  const problems: string[] = [];
  const seen = new Set();
  let open = new Set<string>();
  for (const { calls = [], results = [], holdsOpen } of turns) {
    for (const id of results) if (!open.delete(id)) problems.push(`result without a call: ${id}`);
    if (open.size && !holdsOpen) problems.push(`call without a result: ${[...open]}`);
    for (const id of calls) {
      if (!id || seen.has(id) || !ids.test(id)) problems.push(`missing, repeated or malformed call id: ${id}`);
      seen.add(id);
    }
    open = new Set(holdsOpen ? [...open, ...calls] : calls);
  }
  return open.size ? [...problems, `call without a result: ${[...open]}`] : problems;
}

const draftProblems = (node: Body, root: Body) =>
  found(
    (Array.isArray(node.items) || [node.exclusiveMinimum, node.required].some((flag) => typeof flag === 'boolean')) &&
      'a schema must be valid under draft 2020-12',
    node.$ref &&
      !`${node.$ref}`
        .split('/')
        .slice(1)
        .reduce((inner, key) => inner?.[key], root) &&
      `unresolved reference: ${node.$ref}`,
  );

export const toolProblems = (name: string, schema: Body) =>
  found(
    !/^[\w-]{1,64}$/.test(name) && `bad tool name: ${name}`,
    (schema.type !== 'object' || !schema.properties) && 'a schema must be an object with properties',
    nodesOf(schema).flatMap((node) => draftProblems(node, schema)),
    ['anyOf', 'oneOf', 'allOf', '$ref'].filter((key) => key in schema).map((key) => `${key} at the root of a schema`),
  );

/** Every node of a schema. */
export const nodesOf = (schema: Body): Body[] => [
  schema,
  ...[Object.values(schema.properties ?? {}), Object.values(schema.$defs ?? {}), schema.anyOf ?? [], schema.items ?? []]
    .flat()
    .flatMap(nodesOf),
];

/** OpenAI's rules for a schema that is not marked `strict: false`. */
export const strictProblems = ({ strict, schema }: Body) =>
  strict === false
    ? []
    : nodesOf(schema).flatMap((node) =>
        found(
          node.type === 'object' && node.additionalProperties !== false && 'a strict object must be closed',
          Object.keys(node.properties ?? {}).some((name) => !node.required?.includes(name)) &&
            'a strict field must be required',
          ('oneOf' in node || 'allOf' in node) && 'oneOf and allOf are not permitted',
        ),
      );
