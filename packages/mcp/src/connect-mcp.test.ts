import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { createAgent } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { expect, onTestFinished, test } from 'vitest';
import { connect, here, node, serve } from '../test/harness.js';
import { connectMcp } from './index.js';

const odd = { ...node(here('odd-server.mjs')), env: { API_KEY: 'sk-very-secret' } };
const expectGone = (pid) => expect(() => process.kill(Number(pid), 0)).toThrow(/ESRCH/);

test('reads every page, and calls tools with odd names', async () => {
  const { names, call } = await connect({ 'my server': odd });
  expect(names).toHaveLength(11);
  expect(names[0]).toBe('mcp__my server__files/read.v2 é');
  for (const name of ['files/read.v2 é', 'x'.repeat(100)]) expect(JSON.parse(await call(name)).name).toBe(name);
});

test('a root union is validated, and a foreign pattern is left to the server', async () => {
  const { call } = await connect({ odd });
  expect(JSON.parse(await call('union', { tag: 'a' })).arguments).toEqual({ tag: 'a' });
  expect(await call('union', { other: 1 })).toMatch(/Invalid arguments/);
  expect(JSON.parse(await call('pattern', { word: 'a' })).arguments).toEqual({ word: 'a' });
});

test('structured results and errors reach the model, without keys', async () => {
  const { call } = await connect({ odd });
  expect(await call('structured')).toBe('{"degrees":21}');
  expect(await call('fails')).toBe('Error: No such city.');
  expect(await call('refuses')).toMatch(/"odd" failed: .*Bad key \[redacted\]/);
});

test('a server that dies is reported, and started again by the next call', async () => {
  const log: string[] = [];
  const { call, close } = await connect({ odd }, { onLog: (line, server) => log.push(`${server}: ${line}`) });
  const first = await call('pid');
  expect(await call('dies')).toMatch(/may or may not have taken effect.*Lost \[redacted\]/s);
  expect(log).toEqual(['odd: Lost [redacted]']);
  const [second, same] = await Promise.all([call('pid'), call('pid')]);
  expect([second === first, second === same]).toEqual([false, true]);
  await close();
  expectGone(second);
  expect(await call('pid')).toMatch(/has been closed/);
});

test('a call past its deadline is cancelled on the server', async () => {
  const { call } = await connect({ odd }, { timeoutMs: 1000 });
  expect(await call('hangs')).toMatch(/^Error/);
  expect(await call('cancelled')).toBe('1');
});

test('allowlists choose servers and tools', async () => {
  const servers = { odd, broken: { command: 'no-such-program' }, off: { ...odd, disabled: true } };
  const names = async (options) => (await connect(servers, { servers: ['odd', 'off'], ...options })).names;
  expect(await names({ tools: ['mcp__odd__pid', 'union', 'mcp__odd__fa*'] })).toEqual([
    'mcp__odd__pid',
    'mcp__odd__union',
    'mcp__odd__fails',
  ]);
  expect(await names({ tools: [] })).toEqual([]);
  expect(await names({ servers: [] })).toEqual([]);
  await expect(names({ servers: ['od'] })).rejects.toThrow(/did you mean "odd"/);
  await expect(names({ tools: ['mcp__odd__pidd'] })).rejects.toThrow(/did you mean "mcp__odd__pid"/);
});

test('keys of other clients pass, and disabledTools holds', async () => {
  const shared = { ...odd, type: 'stdio', alwaysAllow: [], timeout: 60, cwd: null, disabledTools: ['dies'] };
  const { names } = await connect({ shared } as never);
  expect([names.length, names.includes('mcp__shared__dies')]).toEqual([10, false]);
});

test.each([
  [{}, /either a command or a url/],
  [null, /must be an object/],
  [{ Command: 'x' }, /did you mean "command"/],
  [{ command: 'x', args: '-y' }, /args is "-y", but must be an array/],
  [{ command: 'x', env: { A: `\${NOT_SET_ANYWHERE}` } }, /environment variable NOT_SET_ANYWHERE/],
  [{ command: 'x', type: 'sse' }, /type is "sse"/],
  [{ url: 'nowhere' }, /must start with http/],
  [{ command: 'no-such-program' }, /Check its command.*ENOENT/],
  [node('-e', 'console.error("Missing setting"); process.exit(1)'), /Missing setting/],
])('%j is refused', (bad, reason) => expect(connectMcp({ mcpServers: { bad } } as never)).rejects.toThrow(reason));

test('a config without mcpServers is refused', () => expect(connectMcp({} as never)).rejects.toThrow(/"mcpServers"/));

test('a server that never answers is ended', async () => {
  let pid = '';
  const mute = node('-e', 'console.error(String(process.pid)); setTimeout(() => {}, 60_000)');
  const connecting = connect({ mute }, { connectTimeoutMs: 1000, onLog: (line) => (pid = line) });
  await expect(connecting).rejects.toThrow(/no answer in 1000 ms/);
  expectGone(pid);
});

test('HTTP sends the headers, and renews a session that the server forgot', async () => {
  let session = 1;
  const ran: number[] = [];
  const server = createServer(async (request, response) => {
    if (request.headers.authorization !== 'Bearer right-key') return response.writeHead(401).end();
    if (request.method !== 'POST') return response.writeHead(405).end();
    const { id, method, params } = await json(request);
    if (method !== 'initialize' && request.headers['mcp-session-id'] !== `${session}`)
      return response.writeHead(404).end();
    if (id === undefined) return response.writeHead(202).end();
    if (method === 'tools/call') ran.push(session);
    const result = {
      initialize: { ...params, capabilities: { tools: {} }, serverInfo: { name: 'web', version: '1' } },
      'tools/list': { tools: [{ name: 'act' }] },
    }[method] ?? { content: [{ type: 'text', text: 'ok' }] };
    response.writeHead(200, { 'content-type': 'application/json', 'mcp-session-id': session });
    response.end(JSON.stringify({ jsonrpc: '2.0', id, result }));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  await expect(connect({ web: { url } })).rejects.toThrow(/Check its url and headers.*401/);
  const { call } = await connect({ web: { url, headers: { Authorization: 'Bearer right-key' } } });
  expect(await call('act')).toBe('ok');
  session++;
  expect(await call('act')).toBe('ok');
  expect(ran).toEqual([1, 2]);
});

test('a large result arrives whole and once, after its progress', async () => {
  const { named } = await connect({ stubborn: node(here('stubborn-server.mjs')) });
  const heard = [];
  const context = { signal: new AbortController().signal, progress: (value) => heard.push(value) };
  const [file, text] = await named('photo').execute({}, context);
  expect([file.data.length, JSON.parse(text.text).photo.data]).toEqual([6e6, '[attached]']);
  expect(heard).toEqual([{ progress: 1, total: 2, message: 'Half' }]);
});

test.runIf(process.platform === 'linux')('a server behind a launcher ends with the connection', async () => {
  const args = ['-c', '"$0" "$1"; true', process.execPath, here('stubborn-server.mjs')];
  const { call, close } = await connect({ launched: { command: 'sh', args } });
  const stat = `/proc/${await call('pid')}/stat`;
  // A process that has ended stays listed, as a zombie, until something reaps it.
  const runs = () => existsSync(stat) && !readFileSync(stat, 'utf8').includes(') Z');
  expect(runs()).toBe(true);
  await close();
  await expect.poll(runs).toBe(false);
});

test('a result over the limit is refused as that', async () => {
  const program = `require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { id, method, params } = JSON.parse(line);
    const say = (result) => console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
    if (method === 'initialize') say({ ...params, capabilities: { tools: {} }, serverInfo: params.clientInfo });
    if (method === 'tools/list') say({ tools: [{ name: 'flood', inputSchema: { type: 'object' } }] });
    if (method === 'tools/call') process.stdout.write(Buffer.alloc(257e6, 'a'));
  });`;
  const { call } = await connect({ big: { command: process.execPath, args: ['-e', program] } });
  expect(await call('flood')).toContain('over 256 MB');
}, 60_000);

test('a write whose server died has an unknown outcome, even if a program that the server started lives on', async () => {
  const { named, call } = await connect({ odd }, { readOnly: ['pid'] });
  const calls = [{ name: 'mcp__odd__dies', input: { orphan: true } }, { name: 'mcp__odd__fails' }];
  const agent = createAgent({ model: scriptedModel([{ calls }, 'Done.']), tools: [named('dies'), named('fails')] });
  expect((await agent.run('Go.')).changes.map(({ status }) => status)).toEqual(['unknown', 'failed']);
  expect(await call('pid')).toMatch(/^\d+$/);
});

/** An older HTTP server with these tools. `intercept` may answer a request in its place. */
const listing = (tools, intercept = async (_body) => undefined) =>
  serve(async (request) => {
    if (request.method !== 'POST') return new Response(null, { status: 405 });
    const body = await request.json();
    const { id, method, params } = body;
    if (id === undefined) return new Response(null, { status: 202 });
    if (method === 'server/discover') return new Response('Unknown method.', { status: 500 });
    const results = {
      initialize: { ...params, capabilities: { tools: {} }, serverInfo: { name: 'web', version: '1' } },
      'tools/list': { tools },
    };
    const result = results[method] ?? { content: [{ type: 'text', text: 'ok' }] };
    return (await intercept(body)) ?? Response.json({ jsonrpc: '2.0', id, result });
  });

test.each([429, 503])('a %i fails one call, and not the others that are under way', async (status) => {
  const [slow, busy] = [{}, { now: false }];
  const arrived = new Promise((resolve) => Object.assign(slow, { arrive: resolve }));
  const url = await listing([{ name: 'slow' }, { name: 'quick' }], async ({ params }) => {
    if (params?.name === 'slow') await new Promise(slow.arrive);
    else if (busy.now) return new Response('Busy.', { status });
  });
  const { call } = await connect({ web: { url } });
  const first = call('slow');
  const finish = await arrived;
  busy.now = true;
  expect(await call('quick')).toContain(`failed: HTTP ${status}`);
  finish();
  expect(await first).toBe('ok');
});

test("a server's hints, and the readOnly and confirm lists, mark its tools", async () => {
  const hints = { read: { readOnlyHint: true }, put: { idempotentHint: true }, drop: { destructiveHint: true } };
  const url = await listing(
    ['read', 'put', 'drop', 'list_a', 'send'].map((name) => ({ name, annotations: hints[name] })),
  );
  const marks = async (options?) =>
    (await connect({ web: { url } }, options)).tools.map((tool) =>
      [tool.readOnly, ...['idempotent', 'destructive', 'confirm'].filter((mark) => tool[mark])].join(' '),
    );
  expect(await marks()).toEqual(['true', 'false idempotent', 'false destructive', '', '']);
  expect((await marks({ readOnly: ['list_*'], confirm: ['mcp__web__send'] })).slice(3)).toEqual([
    'true',
    'false confirm',
  ]);
  await expect(marks({ confirm: ['sent'] })).rejects.toThrow(/did you mean "send"/);
});
