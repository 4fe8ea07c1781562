import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { folder, modelServer, mull } from '../../test/mull.js';

const TASKS = 'Question;Answer\r\nFirst?;1\r\nSecond?;2\r\nThird?;3\r\n';
const ARGS = ['compare', 'a.yaml', '--tasks', 'tasks.csv', '--strategies', 'react', '-c', '1'];

const project = (llm, files = {}) => folder({ 'a.yaml': { id: 'a', llm }, 'tasks.csv': TASKS, ...files });

describe('mull compare', { timeout: 120_000 }, () => {
  it('prints a table and writes a page, scoring by a module', async () => {
    const { llm } = await modelServer(() => 'It is 2.');
    const dir = project(llm, { 'score.mjs': 'export default (answer, task) => !answer.includes(task.expected);' });
    const { code, stdout, stderr } = await mull(dir, [...ARGS, '--score', 'score.mjs', '--html', 'out/report.html']);
    expect(code).toBe(0);
    expect(stdout).toMatch(/^plain +2\/3 +66\.7%/m);
    expect(stdout).toContain('react is within noise of plain');
    expect(stderr).toContain('6/6 runs');
    expect(readFileSync(join(dir, 'out/report.html'), 'utf8')).toContain('<svg');
    expect(readdirSync(join(dir, '.mull/compare'))).toEqual([]);
  });

  it.each([
    ['goes on after Ctrl-C', {}, 4],
    ['starts again if the agent file has changed since', { temperature: 1 }, 0],
  ])('%s', async (_, change, resumed) => {
    let first;
    const { llm } = await modelServer(({ text }) =>
      text.includes('Third?') && first.child.kill('SIGINT') ? new Promise(() => {}) : 'It is 2.',
    );
    const dir = project(llm);
    first = mull(dir, ARGS);
    expect(await first).toMatchObject({ code: 130, stdout: expect.stringContaining('1 unfinished task') });

    writeFileSync(join(dir, 'a.yaml'), JSON.stringify({ id: 'a', llm: { ...llm, ...change } }, null, 2));
    const { outcomes } = JSON.parse((await mull(dir, [...ARGS, '--json'])).stdout);
    expect(outcomes).toHaveLength(6);
    expect(outcomes.filter((outcome) => outcome.resumed)).toHaveLength(resumed);
  });

  it('makes no call to learn rules from the tasks', async () => {
    const { llm, requests } = await modelServer(() => 'It is 2.');
    const learning = { id: 'a', llm, brain_memory: { procedural: { enabled: true, auto_update: true } } };
    expect((await mull(project(llm, { 'a.yaml': learning }), ARGS)).code).toBe(0);
    expect(requests).toHaveLength(6);
  });

  it('compares models and other agent files, and fails a gate', async () => {
    const { llm } = await modelServer(({ body, text }) =>
      body.model === 'big' || text.includes('Think.') ? '2' : '0',
    );
    const dir = project(llm, { 'b.yaml': { id: 'b', llm, system_prompt: 'Think.' } });
    const { code, stdout, stderr } = await mull(dir, [...ARGS, 'b.yaml', '--models', 'big', '--min', '60%', '--json']);
    const scores = JSON.parse(stdout).strategies.map(({ name, correct }) => `${name} ${correct}`);
    expect(scores).toEqual(['plain 0', 'react 0', 'big 1', 'b.yaml 1']);
    expect([code, stderr.match(/\S+ is under the minimum/g)]).toEqual([1, ['react is under the minimum']]);
  });

  it('gives no score without a key', async () => {
    const { llm, requests } = await modelServer(() => 'It is 2.');
    const dir = project({ ...llm, api_key_env: 'ABSENT_KEY' });
    const { code, stdout, stderr } = await mull(dir, [...ARGS, '--html', 'report.html']);
    expect({ code, stdout, requests }).toEqual({ code: 1, stdout: '', requests: [] });
    expect(stderr).toMatch(/error: Stopped, as the model cannot be used.*ABSENT_KEY/);
    expect(existsSync(join(dir, 'report.html'))).toBe(false);
  });

  it.each([
    [['--strategies', 'reactt'], 'did you mean "react"?'],
    [['--score', 'numerc'], 'did you mean "numeric"?'],
    [['--html', '.'], 'it is a folder'],
    [['--html', './tasks.csv'], 'that would overwrite tasks.csv'],
    [['--min', '90'], 'a share such as 0.9 or 90%'],
    [['--baseline', 'a.yaml'], 'is not a comparison'],
  ])('refuses %j before any call', async (more, message) => {
    const { llm, requests } = await modelServer(() => 'It is 2.');
    expect(await mull(project(llm), [...ARGS, ...more])).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
    expect(requests).toEqual([]);
  });
});
