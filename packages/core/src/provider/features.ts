import type { Message, Part } from '../contracts/message.js';
import type { ModelRequest, ToolSpec } from '../contracts/model.js';
import { isMullError, MullError } from '../errors.js';

/** Something that a server may refuse, and that a request can do without. */
export interface Feature<Body = never> {
  /** What the warning calls it. */
  name: string;
  /** Matches the server's words. */
  refusal: RegExp;
  /** Leaves it out of a request, or else out of the body that the adapter makes of one. */
  request?(request: ModelRequest): ModelRequest;
  body?(body: Body): Body;
  /** For a fault in what one request held, and not in the model: makes the `request` that leaves out only that. */
  narrow?(refused: ModelRequest, said: string): (request: ModelRequest) => ModelRequest;
  /** For a setting whose other values the server may take: reads its value, so that only the refused one is left out. */
  value?(request: ModelRequest, body: Body): unknown;
}

/** `from` is set where only a part of that feature is left out. */
type Learned<Body> = Feature<Body> & { from?: Feature<Body> };
const MAX_PARTS_KEPT = 100;

const UNSEEN = { type: 'text', text: '[The tool returned a file that cannot be shown to you.]' } as const;
const isFile = (part: Part) => part.type === 'file';
const isThinking = (part: Part) => part.type === 'thinking';
const isImage = (part: Part) => part.type === 'file' && part.mediaType.startsWith('image/');

/** Takes out thinking and tools' files. A user's own file stays, as an answer that ignored it would mislead. */
const without = (unwanted: (part: Part) => boolean) => (request: ModelRequest) => {
  const kept = (part: Part): Part[] => {
    if (part.type !== 'result' || !part.content.some(unwanted)) return isThinking(part) && unwanted(part) ? [] : [part];
    return [{ ...part, content: part.content.map((inner) => (unwanted(inner) ? UNSEEN : inner)) }];
  };
  const fitted = (message: Message) => {
    const content = message.content.flatMap(kept);
    // Adapters cache a message's wire form by its identity.
    return message.content.every((part, at) => part === content[at]) ? message : { ...message, content };
  };
  return { ...request, messages: request.messages.map(fitted) };
};

/** Stands for a part that may come back as a copy. */
const markOf = (part: Part) => JSON.stringify(part).replace(/^(.{150}).*(.{300})$/s, '$1$2');

const withoutThose = (chosen: (part: Part) => boolean) => (refused: ModelRequest) => {
  const parts = refused.messages.flatMap(({ content }) => content);
  const marks = new Set(
    parts
      .flatMap<Part>((part) => (part.type === 'result' ? part.content : part))
      .filter(chosen)
      .map(markOf),
  );
  return without((part) => chosen(part) && marks.has(markOf(part)));
};

/** The runtime still validates the tool's arguments by its schema. */
function schemaInWords(refused: ModelRequest, said: string) {
  const [, place] = /(?:tools|declarations)[.[](\d+)(?!\W+function_decl)/.exec(said) ?? [];
  const bad = refused.tools.find(({ name }) => said.includes(`'${name}'`)) ?? refused.tools[Number(place)];
  const schema = JSON.stringify(bad?.input);
  // One model serves many callers, whose tools may share a name.
  const told = (tool: ToolSpec) => {
    if (tool.name !== bad?.name || JSON.stringify(tool.input) !== schema) return tool;
    const description = `${tool.description}\nIts arguments must fit this JSON Schema: ${schema}`;
    return { ...tool, description, input: { type: 'object' } };
  };
  return (request: ModelRequest) => ({ ...request, tools: request.tools.map(told) });
}

function inWords({ output, ...request }: ModelRequest): ModelRequest {
  const ask = `Give your final answer as one JSON object that fits this JSON Schema: ${JSON.stringify(output)}`;
  return output ? { ...request, instructions: `${request.instructions ?? ''}\n\n${ask}`.trim() } : request;
}

const NO_VISION =
  /multi.?modal|\bvision|variant .image|(not|n't|that) (support|accept).{0,20}image(?! (format|type))|image(s|_url| input| content)?( is| are)? (not|only) supported/i;
const NO_FORMAT = /response.?(format|schema)|json.(schema|mode|object)|(text|output_config)\.format|structured output/i;
/** Tried first, as a complaint about a schema may quote any word in it. */
const TOOL_SCHEMA = {
  name: "that tool's schema, which is given in words",
  refusal: /schema|parameters/i,
  narrow: schemaInWords,
};
const FORMAT: Feature = {
  name: 'a response format, which is asked for in words',
  refusal: NO_FORMAT,
  request: inWords,
  value: ({ output }) => output,
};
/** How servers say that they lack a setting altogether. */
const NO_SUCH_SETTING =
  /^(?!.*(invalid schema|unsupported value)).*((this|the) model|(unknown|unsupported|unexpected) (parameter|field|name|key)|unrecogni[sz]ed|extra (inputs|fields))/i;
const shared = (): Feature[] => [
  { name: 'images from tools', refusal: NO_VISION, request: without(isImage) },
  {
    name: 'the files that tools have returned so far',
    refusal: /image|pdf|audio|\b(document|file)s?(\b|_)/i,
    narrow: withoutThose(isFile),
  },
  {
    name: 'earlier thinking',
    refusal: /reasoning_(content|details).{0,30}(unsup|not (per|all|sup))/i,
    request: without(isThinking),
  },
  {
    name: 'the thinking so far',
    refusal: /signature|encrypted.content|type 'reasoning'|thinking.? block/i,
    narrow: withoutThose(isThinking),
  },
];

/** A field of the body, by its path. Servers name it in full, or by its last word. */
function field<Body>(path: string): Feature<Body> {
  const omit = (node: unknown, [key = '', ...rest]: string[]): unknown =>
    node && { ...node, [key]: rest.length ? omit(Object(node)[key], rest) : undefined };
  const refusal = RegExp(`\\b${path.replace(/.*\./, '').replace('_', '.?')}\\b`, 'i');
  const keys = path.split('.');
  const value = (_request: ModelRequest, body: unknown) => keys.reduce((node, key) => Object(node)[key], body);
  return { name: path, refusal, body: (body) => omit(body, keys) as Body, value };
}

/** The feature, left out only of requests that have the value which was refused. */
function onlyThatValue<Body>(feature: Feature<Body>, refused: ModelRequest, body: Body): Learned<Body> {
  const written = (request: ModelRequest, sent: Body) => JSON.stringify(feature.value?.(request, sent));
  const bad = written(refused, body);
  return {
    ...feature,
    from: feature,
    request: (request) => (feature.request && written(request, body) === bad ? feature.request(request) : request),
    body: (sent) => (feature.body && written(refused, sent) === bad ? feature.body(sent) : sent),
  };
}

/**
 * Makes the function through which an adapter sends each request. When the server refuses a feature that the request
 * had, it rejects with `feature_refused`, and leaves that out from then on. `own` adds features, or fields by path.
 */
export function learnRefusals<Body>(model: string, own: readonly (Feature<Body> | string)[] = []) {
  const features = [
    TOOL_SCHEMA,
    FORMAT,
    ...own.map((one) => (typeof one === 'string' ? field<Body>(one) : one)),
    ...shared(),
  ] as Feature<Body>[];
  let learned: Learned<Body>[] = [];

  return async <Reply>(
    request: ModelRequest,
    write: (request: ModelRequest) => Body,
    post: (body: Body) => Promise<Reply>,
  ) => {
    const bodyWithout = (left: Feature<Body>[]) => {
      const written = write(left.reduce((fitted, one) => one.request?.(fitted) ?? fitted, request));
      return left.reduce((fitted, one) => one.body?.(fitted) ?? fitted, written);
    };
    const applied = learned;
    const body = bodyWithout(applied);
    return post(body).catch((error) => {
      if (!isMullError(error) || error.code !== 'bad_request') throw error;
      const said = /\((.*)\)/.exec(error.message)?.[1] ?? '';
      for (const named of features.filter((one) => one.refusal.test(said) && !applied.includes(one))) {
        let feature: Learned<Body> = named;
        if (named.narrow) feature = { ...named, from: named, request: named.narrow(request, said) };
        else if (named.value && !NO_SUCH_SETTING.test(said)) feature = onlyThatValue(named, request, body);
        if (JSON.stringify(bodyWithout([...applied, feature])) === JSON.stringify(body)) continue;
        learned = [...new Set([...learned, feature])].filter(
          (one, at, all) => !one.from || at > all.length - MAX_PARTS_KEPT,
        );
        throw new MullError(
          'feature_refused',
          `Model "${model}" refused a request (${said}). Going on without ${feature.name}.`,
        );
      }
      // Leaving those out did not help, so they were not the cause.
      const usedOn = (one: Feature<Body>) =>
        JSON.stringify(bodyWithout(applied.filter((other) => other !== one))) !== JSON.stringify(body);
      learned = learned.filter((one) => one.narrow || !one.refusal.test(said) || !usedOn(one));
      throw error;
    });
  };
}
