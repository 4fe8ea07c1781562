import { createHash } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';

export function tempDir() {
  const path = mkdtempSync(join(tmpdir(), 'mull-local-'));
  onTestFinished(() => rmSync(path, { recursive: true }));
  return path;
}

/** Serves `repos` as Hugging Face does, and refuses any other. Each of `faults` answers one download in its place. */
export async function loopbackHub(repos, faults = []) {
  const downloads = [];
  const server = createServer((request, response) => {
    const [, repo, path] = /^(?:\/api\/models)?\/(.+?)\/(?:tree|resolve)\/main\/?(.*)/.exec(request.url);
    if (!repos[repo]) return response.writeHead(403).end();
    if (!path) {
      const files = Object.entries(repos[repo]).map(([path, content]) => {
        // A file may be given by its size alone, if it is never fetched.
        if (content.size) return { path, size: content.size, oid: 'a' };
        const oid = createHash('sha256').update(content).digest('hex');
        return { path, size: Buffer.byteLength(content), oid, lfs: { oid } };
      });
      return response.end(JSON.stringify(files));
    }
    downloads.push({ path, ...request.headers });
    if (faults.length) return faults.shift()(response);
    const from = Number(/\d+/.exec(request.headers.range ?? '0'));
    response.writeHead(from ? 206 : 200).end(Buffer.from(repos[repo][path]).subarray(from));
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  const close = () => void server.close().closeAllConnections();
  onTestFinished(close);
  const lines = [];
  const fetching = {
    hub: { endpoint: `http://127.0.0.1:${server.address().port}`, token: 'hf_test', stallMs: 1500, retryMs: 1 },
    cacheDir: tempDir(),
    report: ({ message, total }) => total || lines.push(message),
    signal: new AbortController().signal,
  };
  return { fetching, downloads, lines, close };
}
