// The client for MCP's conformance suite, which needs Node 22. After a build:
// npx @modelcontextprotocol/conformance client --scenario NAME --command 'node packages/mcp/test/conformance-client.mjs'
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createAgent } from '@mull/core';
import { connectMcp } from '@mull/mcp';
import { scriptedModel } from '@mull/testing';

const given = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? '{}');
const oauth = {
  ...(given.client_id && { clientId: given.client_id, clientSecret: given.client_secret ?? '' }),
  clientMetadataUrl: 'https://conformance-test.local/client-metadata.json',
  // With --suite, the scenarios run at once.
  callbackPort: 20_000 + (process.pid % 10_000),
};
const tokenDir = mkdtempSync(join(tmpdir(), 'mull-tokens-'));
process.on('exit', () => rmSync(tokenDir, { recursive: true }));

const config = { mcpServers: { suite: { url: process.argv.at(-1), oauth } } };
const { tools, close } = await connectMcp(config, { tokenDir, signIn: (url) => fetch(url) });
const calls = tools.map(({ name }) => ({ name, input: name.endsWith('add_numbers') ? { a: 2, b: 3 } : {} }));
const agent = createAgent({ model: scriptedModel([...(calls.length ? [{ calls }] : []), 'Done.']), tools });
const { runId, pending } = await agent.run('Call each tool.');
if (pending) await agent.resume(runId, { results: Object.fromEntries(pending.map(({ id }) => [id, {}])) });
await close();
