import { createHash } from 'node:crypto';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { appendLine, linesSoFar } from './json-lines.mjs';

/** Not `fetch`, which gives up on a reply after five minutes. */
const send = (url, body) =>
  new Promise((resolve, reject) => {
    request(url, { method: body ? 'POST' : 'GET', agent: false }, (response) =>
      text(response)
        .then((reply) => resolve({ status: response.statusCode, body: JSON.parse(reply) }))
        .catch(reject),
    )
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });

/**
 * Gives the function that completes a chat. A prompt that the server has answered before gets that reply again, from
 * `path`. At temperature 0 that changes nothing but rounding, which would otherwise set equal arms apart by chance.
 */
export async function connect(server, path) {
  const { model_path, build_info } = (await send(new URL('/props', server))).body;
  const known = new Map(linesSoFar(path).map(({ key, reply }) => [key, reply]));

  return async (chat) => {
    const { prompt } = (await send(new URL('/apply-template', server), chat)).body;
    const { messages, tool_choice = 'auto', ...settings } = chat;
    const asked = [model_path, build_info, prompt ?? messages, tool_choice, Object.entries(settings).sort()];
    const key = createHash('sha256').update(JSON.stringify(asked)).digest('hex');
    if (known.has(key)) return { ...known.get(key), reused: true };
    const reply = await send(new URL('/v1/chat/completions', server), chat);
    if (reply.status === 200) {
      known.set(key, reply);
      appendLine(path, { key, prompt, reply });
    }
    return reply;
  };
}
