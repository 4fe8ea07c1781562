import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { loopbackHub } from '../../test/loopback-hub.js';
import { tinyLlama } from '../../test/tiny-llama.js';
import { findWeights } from './find.js';

const QWEN = 'Qwen/Qwen3-0.6B-GGUF';
const SMOL = 'HuggingFaceTB/SmolLM2-1.7B-Instruct';
const repos = { [QWEN]: { 'q-Q8_0.gguf': '0123456789', 'q-F16.gguf': 'sixteen', 'mmproj-Q4_0.gguf': 'eyes' } };
const content = async (name, fetching) => readFileSync((await findWeights(name, fetching)).path, 'utf8');

test('downloads the first choice once for concurrent callers, then needs no hub', async () => {
  const { fetching, downloads, close } = await loopbackHub(repos);
  expect(await Promise.all([1, 2].map(() => content(undefined, fetching)))).toEqual(['0123456789', '0123456789']);
  expect(downloads).toMatchObject([{ path: 'q-Q8_0.gguf', authorization: 'Bearer hf_test' }]);
  close();
  expect(await content(undefined, fetching)).toBe('0123456789');
});

test('takes a quantisation, and lists the files when there is no such one', async () => {
  const { fetching } = await loopbackHub(repos);
  expect(await content(`hf.co/${QWEN}:f16`, fetching)).toBe('sixteen');
  await expect(content(`${QWEN}:Q2_K`, fetching)).rejects.toThrow('q-Q8_0.gguf');
});

test.each([
  ['breaks off', (response) => response.write('0123', () => setTimeout(() => response.destroy(), 100))],
  ['stalls', (response) => response.write('0123')],
  ['ends early', (response) => response.end('0123')],
])('resumes a download that %s', async (_, fault) => {
  const { fetching, downloads } = await loopbackHub(repos, [fault]);
  expect(await content(QWEN, fetching)).toBe('0123456789');
  expect(downloads[1].range).toBe('bytes=4-');
});

test('resumes after an abort, even from a mirror that ignores ranges', async () => {
  const faults = [(response) => response.write('0123'), (response) => response.end('0123456789')];
  const { fetching, downloads } = await loopbackHub(repos, faults);
  const caller = new AbortController();
  const report = () => caller.abort(new Error('left'));
  await expect(findWeights(QWEN, { ...fetching, report, signal: caller.signal })).rejects.toThrow(/^left$/);
  expect(await content(QWEN, fetching)).toBe('0123456789');
  expect(downloads[1].range).toBe('bytes=4-');
});

test('never keeps a damaged file', async () => {
  const { fetching } = await loopbackHub(repos, [(response) => response.end('01234xxxxx')]);
  await expect(content(QWEN, fetching)).rejects.toThrow('damaged');
  expect(await content(QWEN, fetching)).toBe('0123456789');
});

test('converts the second choice when the first is refused, and uses it offline', async () => {
  const { fetching, lines, close } = await loopbackHub({ [SMOL]: tinyLlama() });
  const { name, path } = await findWeights(undefined, fetching);
  expect([name, readFileSync(path, 'utf8').slice(0, 4)]).toEqual([SMOL, 'GGUF']);
  expect(readdirSync(dirname(path))).toEqual(['default.gguf']);
  expect(lines).toEqual([expect.stringMatching(/Qwen.*403.*Falling back to .*SmolLM2/)]);
  await expect(findWeights(QWEN, fetching)).rejects.toThrow('403');
  close();
  expect((await findWeights(undefined, fetching)).path).toBe(path);
});

test('refuses another architecture before fetching its weights', async () => {
  const { fetching, downloads } = await loopbackHub({ 'a/b': tinyLlama({ model_type: 'bert' }) });
  await expect(findWeights('a/b', fetching)).rejects.toThrow('not bert');
  expect(downloads.map(({ path }) => path)).not.toContain('model.safetensors');
});

test.each([
  [undefined, /Qwen.*403.*SmolLM2.*403.*MULL_LOCAL_MODEL/],
  ['models/none.gguf', /no file at/],
])('says why %s cannot be had', async (name, message) => {
  const { fetching } = await loopbackHub({});
  await expect(findWeights(name, fetching)).rejects.toMatchObject({
    code: 'model_unavailable',
    message: expect.stringMatching(message),
  });
});
