import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder of these files that lasts until the test ends. An object is written as JSON. */
export function folder(files: Record<string, string | Buffer | object> = {}): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'mull-')));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  // One level down, so that a search of the folders beside it meets no other test's files.
  const dir = join(root, 'project');
  mkdirSync(dir);
  for (const [name, content] of Object.entries(files)) {
    const path = join(dir, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(
      path,
      typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2),
    );
  }
  return dir;
}
