import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folder, modelServer, mull } from '../../test/mull.js';

const rows = Array.from({ length: 18 }, (_, at) => (at % 2 ? `Invoice ${at},finance` : `Crash ${at},tier2`));
const ARGS = ['learn', 'a.yaml', '--tasks', 'tasks.csv', '-c', '1'];
const project = (llm) => folder({ 'a.yaml': { id: 'a', llm }, 'tasks.csv': `input,expected\n${rows.join('\n')}` });
const sort = ({ text }) =>
  !text.includes('tier2') ? 'support' : text.match(/Invoice|Crash/g).at(-1) === 'Crash' ? 'tier2' : 'finance';

describe('mull learn', { timeout: 120_000 }, () => {
  it('goes on after Ctrl-C, prints before and after, and saves a file that an agent file can name', async () => {
    let first;
    const { llm, requests } = await modelServer((request) =>
      requests.length === 10 && first.child.kill('SIGINT') ? new Promise(() => {}) : sort(request),
    );
    const dir = project(llm);
    first = mull(dir, ARGS);
    expect(await first).toMatchObject({ code: 130, stderr: expect.stringContaining('in at most 300 model calls') });
    const { code, stdout } = await mull(dir, ARGS);
    expect(code).toBe(0);
    expect(stdout).toMatch(/Before +0\.0%.*\nAfter +100\.0%/);
    expect(stdout).toContain(`made ${requests.length - 1} model calls`);

    writeFileSync(join(dir, 'a.yaml'), JSON.stringify({ id: 'a', llm, learned: 'learned.json' }));
    const run = await mull(dir, ['run', 'a.yaml', 'Crash today']);
    expect(run.stdout.trim()).toBe('tier2');
    expect(run.stderr).not.toContain('warning');
  });

  it('leaves an earlier result alone when it finds no gain', async () => {
    const dir = project((await modelServer(() => 'support')).llm);
    const earlier = '{"format":"mull-learned","version":1,"instructions":"Kept."}';
    writeFileSync(join(dir, 'learned.json'), earlier);
    expect(await mull(dir, ARGS)).toMatchObject({ code: 0, stdout: expect.stringContaining('No gain') });
    expect(readFileSync(join(dir, 'learned.json'), 'utf8')).toBe(earlier);
  });

  it('does not write over its tasks', async () => {
    const { llm, requests } = await modelServer(sort);
    const { code, stderr } = await mull(project(llm), [...ARGS, '--out', './tasks.csv']);
    expect({ code, requests }).toEqual({ code: 2, requests: [] });
    expect(stderr).toContain('that would overwrite tasks.csv');
  });
});
