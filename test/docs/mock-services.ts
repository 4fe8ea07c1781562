// One server for all that a sample may ask of the network: four model protocols, and a page for any other address.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import type { Body, Reply, View } from '../providers/wires/wire.js';
import { WIRES } from '../providers/wires.js';

/** The least value that fits a schema. */
function exampleOf(schema: Body = {}): unknown {
  const choice = schema.anyOf?.[0] ?? schema.oneOf?.[0];
  if (choice) return exampleOf(choice);
  if (schema.enum || 'const' in schema) return schema.enum?.[0] ?? schema.const;
  const type = [schema.type].flat()[0];
  if (type === 'array') return Array.from({ length: schema.minItems || 1 }, () => exampleOf(schema.items));
  if (type === 'object') {
    return Object.fromEntries((schema.required ?? []).map((name) => [name, exampleOf(schema.properties?.[name])]));
  }
  return { boolean: true, number: schema.minimum ?? 1, integer: Math.max(schema.minimum ?? 1, 1) }[type] ?? '42';
}

/** Calls the first tool once, and otherwise gives what was asked for. */
function replyTo(body: Body, raw: string, { toolsAllowed, forced }: View): Reply {
  const hasResult = /"(tool|tool_result|function_call_output)"[,}]/.test(JSON.stringify(body.messages ?? body.input));
  if (toolsAllowed && (forced || !(hasResult || raw.includes('<tool_result')))) {
    const tools = body.tools.map((tool) => tool.function ?? tool);
    const wanted = body.tool_choice?.name ?? body.tool_choice?.function?.name;
    const { name, parameters, input_schema } = tools.find(({ name }) => name === wanted) ?? tools[0];
    return { calls: [{ id: `call_${raw.length}`, name, args: JSON.stringify(exampleOf(parameters ?? input_schema)) }] };
  }
  const format = body.response_format?.json_schema ?? body.text?.format ?? body.output_config?.format;
  const schema = format?.schema ?? body.format;
  return { text: schema ? JSON.stringify(exampleOf(schema)) : 'The answer is 42.' };
}

export async function mockServices() {
  const server = createServer(async (request, response) => {
    const path = request.url.split('?')[0];
    const raw = await text(request);
    const lookUp = WIRES.ollama.lookUps[path];
    if (lookUp) return lookUp(response, JSON.parse(raw));
    const wire = Object.values(WIRES).find(({ route }) => path.endsWith(route.replace('/v1', '')));
    if (!wire) {
      return response.writeHead(request.method === 'GET' ? 200 : 404, { 'content-type': 'text/plain' }).end('A page.');
    }
    const body = JSON.parse(raw);
    wire.send(response, body, replyTo(body, raw, wire.view(body, body)));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { port: server.address().port, close: () => server.close().closeAllConnections() };
}
