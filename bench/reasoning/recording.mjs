import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

export async function readRows(data, file) {
  const lines = (await readFile(join(data, file), 'utf8')).split('\n').map((line) => line.trim());
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** A model that replays a recording: `reply` gives the JSON for each request. It counts every request started. */
export function recordedModel(reply) {
  const model = {
    contract: 1,
    provider: 'recording',
    id: 'replay',
    capabilities: { tools: false, forcedToolChoice: false, thinking: false, outputWithTools: false },
    calls: 0,
    async generate(request) {
      const text = JSON.stringify(reply(request, model.calls++));
      return { content: [{ type: 'text', text }], finish: 'stop' };
    },
  };
  return model;
}
