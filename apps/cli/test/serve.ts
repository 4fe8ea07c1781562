import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { project, WAIT } from './project.js';

export const TOKEN = 'test-token';

/** A project whose agent `clerk` has the http channel. */
export const served = (reply, agent = {}, others = {}) => project(reply, { channels: ['http'], ...agent }, others);

/** Starts `mull serve` on a free loopback port, until the test ends. */
export async function serve({ cli, dir }, args = [], env = { MULL_TOKEN: TOKEN }) {
  const running = cli(['serve', '.', '--port', '0', '--store', join(dir, 'store.db'), ...args], { env });
  onTestFinished(async () => {
    running.child.kill('SIGKILL');
    await running;
  });
  const [, url, printed] = await vi.waitUntil(() => /Studio: (.*)\/#token=(.*)\n/.exec(running.seen.stdout), WAIT);
  const token = env.MULL_TOKEN ?? printed;
  const send = (path, body, { headers, ...init } = {}) =>
    fetch(`${url}/api/v1${path}`, {
      method: body === undefined ? 'GET' : 'POST',
      body: typeof body === 'object' ? JSON.stringify(body) : body,
      headers: { authorization: `Bearer ${token}`, ...headers },
      ...init,
    });
  const json = async (...args) => (await send(...args)).json();
  const status = async (...args) => (await send(...args)).status;
  return {
    url,
    send,
    json,
    status,
    child: running.child,
    seen: running.seen,
    exited: () => running.then((end) => end),
  };
}

/** The events of a stream, up to and including the first of type `until`, when the connection is dropped. */
export async function eventsOf(response, until = undefined) {
  const events = [];
  let rest = '';
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    const frames = (rest + text).split('\n\n');
    rest = frames.pop();
    for (const [, data] of frames.join('\n').matchAll(/^data: (.*)$/gm)) {
      events.push(JSON.parse(data));
      if (events.at(-1).type === until) return events;
    }
  }
  return events;
}
