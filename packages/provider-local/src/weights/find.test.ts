import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { loopbackHub } from '../../test/loopback-hub.js';
import { tinyLlama } from '../../test/tiny-llama.js';
import { ggufHeader } from '../convert/gguf.js';
import { findWeights } from './find.js';

const PUBLISHED = 'ggml-org/SmolLM3-3B-GGUF';
const SMOL = 'HuggingFaceTB/SmolLM3-3B';
const repos = { [PUBLISHED]: { 'q-Q8_0.gguf': '0123456789', 'q-F16.gguf': 'sixteen', 'mmproj-Q4_0.gguf': 'eyes' } };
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
  expect(await content(`hf.co/${PUBLISHED}:f16`, fetching)).toBe('sixteen');
  await expect(content(`${PUBLISHED}:Q2_K`, fetching)).rejects.toThrow('q-Q8_0.gguf');
});

test.each([
  ['breaks off', (response) => response.write('0123', () => setTimeout(() => response.destroy(), 100))],
  ['stalls', (response) => response.write('0123')],
  ['ends early', (response) => response.end('0123')],
])('resumes a download that %s', async (_, fault) => {
  const { fetching, downloads } = await loopbackHub(repos, [fault]);
  expect(await content(PUBLISHED, fetching)).toBe('0123456789');
  expect(downloads[1].range).toBe('bytes=4-');
});

test('resumes after an abort, even from a mirror that ignores ranges', async () => {
  const faults = [(response) => response.write('0123'), (response) => response.end('0123456789')];
  const { fetching, downloads } = await loopbackHub(repos, faults);
  const caller = new AbortController();
  const report = ({ total }) => total && caller.abort(new Error('left'));
  await expect(findWeights(PUBLISHED, { ...fetching, report, signal: caller.signal })).rejects.toThrow(/^left$/);
  expect(await content(PUBLISHED, fetching)).toBe('0123456789');
  expect(downloads[1].range).toBe('bytes=4-');
});

test('never keeps a damaged file', async () => {
  const { fetching } = await loopbackHub(repos, [(response) => response.end('01234xxxxx')]);
  await expect(content(PUBLISHED, fetching)).rejects.toThrow('damaged');
  expect(await content(PUBLISHED, fetching)).toBe('0123456789');
});

test('converts the second choice when the first is refused, and uses it offline', async () => {
  const { fetching, lines, close } = await loopbackHub({ [SMOL]: tinyLlama() });
  const { name, path } = await findWeights(undefined, fetching);
  expect([name, readFileSync(path, 'utf8').slice(0, 4)]).toEqual([SMOL, 'GGUF']);
  expect(readdirSync(dirname(path))).toEqual(['default.gguf']);
  expect(lines).toEqual([
    expect.stringMatching(/GGUF.*403.*Falling back to .*SmolLM3/),
    expect.stringMatching(/download of 1 MB.*Q8_0/),
  ]);
  await expect(findWeights(PUBLISHED, fetching)).rejects.toThrow('403');
  close();
  expect((await findWeights(undefined, fetching)).path).toBe(path);
});

test('refuses another architecture before fetching its weights', async () => {
  const { fetching, downloads } = await loopbackHub({ 'a/b': tinyLlama({ model_type: 'bert' }) });
  await expect(findWeights('a/b', fetching)).rejects.toThrow('not bert');
  expect(downloads.map(({ path }) => path)).not.toContain('model.safetensors');
});

test.each([
  [undefined, /GGUF.*403.*SmolLM3.*403.*MULL_LOCAL_MODEL/],
  ['models/none.gguf', /no file at/],
])('says why %s cannot be had', async (name, message) => {
  const { fetching } = await loopbackHub({});
  await expect(findWeights(name, fetching)).rejects.toMatchObject({
    code: 'model_unavailable',
    message: expect.stringMatching(message),
  });
});

test('says the size before it downloads, and how to get a smaller model', async () => {
  const { fetching, downloads } = await loopbackHub({ 'a/b': { 'm-Q4_0.gguf': { size: 1.92e9 } } });
  const caller = new AbortController();
  const report = ({ message }) => caller.abort(new Error(message));
  const finding = findWeights('a/b', { ...fetching, report, signal: caller.signal });
  await expect(finding).rejects.toThrow(/1\.9 GB.*smaller.*MULL_LOCAL_MODEL=/);
  expect(downloads).toEqual([]);
});

test.each([
  [['imatrix_unsloth', 'M-UD-IQ1_S', 'M-UD-Q4_K_XL'], '', 'M-UD-Q4_K_XL'],
  [['M-UD-IQ1_S', 'M-UD-Q4_K_XL'], ':UD-IQ1_S', 'M-UD-IQ1_S'],
  [['M.imatrix', 'M-imat', 'M-IQ2_M-imatrix'], '', 'M-IQ2_M-imatrix'],
  [['M-Q2_K-imat', 'M-Q4_K_M-imat'], ':q4_k_m', 'M-Q4_K_M-imat'],
  [['mtp-M-Q4_0', 'M-draft-Q4_0', 'M-LoRA-Q4_0', 'M.mmproj-Q8_0', 'M-Q8_0'], '', 'M-Q8_0'],
  [['ggml-vocab-m', 'M-MTP-Q5_K_M'], '', 'M-MTP-Q5_K_M'],
  [['M-Q4_0_4_4', 'M-Q4_0-00001-of-00002', 'M-Q4_0'], ':Q4_0', 'M-Q4_0'],
])('picks a model from %j%s', async (names, tag, picked) => {
  // Each file is larger than the one before, and holds its name.
  const files = Object.fromEntries(names.map((name, at) => [`${name}.gguf`, name.padEnd(50 + at)]));
  const { fetching, downloads } = await loopbackHub({ 'a/b': files });
  expect((await content(`a/b${tag}`, fetching)).trim()).toBe(picked);
  expect(downloads).toHaveLength(1);
});

test('passes over a file whose header says that it is no model', async () => {
  const gguf = (type) => ggufHeader({ 'general.architecture': 'llama', 'general.type': type }, []);
  const { fetching, lines } = await loopbackHub({ 'a/b': { 'x-Q4_0.gguf': gguf('adapter'), 'y.gguf': gguf('model') } });
  expect(await content('a/b', fetching)).toBe(gguf('model').toString());
  expect(lines).toContain('x-Q4_0.gguf is not a model, and was discarded.');
});

test('converts one set of safetensors, whatever lies beside it', async () => {
  const others = { 'imatrix.gguf': 'matrix', 'model.fp16.safetensors': 'again', 'model_vision.safetensors': 'eyes' };
  const { fetching, downloads } = await loopbackHub({ 'a/b': { ...tinyLlama(), ...others } });
  expect(await content('a/b', fetching)).toMatch(/^GGUF/);
  expect(downloads.filter(({ path }) => path in others)).toEqual([]);
});
