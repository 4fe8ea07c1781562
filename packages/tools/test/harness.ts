import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { createAgent, type JsonObject, type Tool } from '@mull/core';
import { scriptedModel } from '@mull/testing';
import { onTestFinished } from 'vitest';

/** What a model is told when it calls the tool in a real run. */
export async function observe(tool: Tool, input: JsonObject = {}): Promise<string> {
  const model = scriptedModel([{ calls: [{ name: tool.name, input }] }, 'Done.']);
  for await (const event of createAgent({ model, tools: [tool] }).stream('Go.')) {
    if (event.type === 'tool.result') return event.text;
  }
  throw new Error('The tool was not called.');
}

/** A loopback server for one test, which records what it is asked. */
export async function serve(listener: RequestListener, host = '127.0.0.1', wantedPort = 0) {
  const seen = { connections: 0, urls: [] as string[] };
  const server = createServer(listener)
    .on('connection', () => seen.connections++)
    .on('request', (request) => seen.urls.push(request.url ?? ''));
  await new Promise<void>((resolve, reject) => server.on('error', reject).listen(wantedPort, host, resolve));
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return { seen, port, url: `http://${host.includes(':') ? `[${host}]` : host}:${port}` };
}

/** A folder of files for one test. */
export function folderOf(files: Record<string, string | Buffer> = {}): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'mull-tools-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}
