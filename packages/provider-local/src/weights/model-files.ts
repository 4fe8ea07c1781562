import type { HubFile } from './hub.js';

/** In order of preference. The last is any other four-bit kind. */
const PREFERRED = ['Q4_K_M', 'Q4_0', 'Q8_0', 'I?Q4\\w*'];
const QUANTIZATION = /(?:^|[-._])(?:[IT]?Q\d|B?FP?(?:16|32)|MXFP4)/i;

/** GGUF also holds what goes with a model: a projector for images, a vocabulary, a head that drafts tokens. */
const NEVER_A_MODEL =
  /mmproj|projector|vocoder|^(?:ggml-)?vocab|^tokenizer|^(?:imatrix|mtp|draft|eagle\d*|dflash)[-._]/i;
/** These name a companion, but also a model that was made with one, so such a file is only a last resort. */
const PERHAPS_NO_MODEL =
  /(?:^|[-._])(?:lora|adapter|mtp|draft|eagle\d*|dflash|vocab|tokenizer|vae|encoder|vision)[-._]/i;
const ONE_OF_SEVERAL = /-\d+-of-\d+\./;

/** `Model-Q4_K_M-imatrix.gguf` is a model that was quantised with an importance matrix, and `Model.imatrix.gguf` is the matrix. */
const isCompanion = (path: string) =>
  NEVER_A_MODEL.test(path) || (/imatrix|[-._]imat[-._]/i.test(path) && !QUANTIZATION.test(path));

/** The GGUF files of a repository that, by their names, could be a model or a part of one. */
export const ggufModels = (files: HubFile[]) => files.filter(({ path }) => /\.gguf$/i.test(path) && !isCompanion(path));

/** The files to try, best first: those of the named quantisation, or else of any. */
export function rankGgufs(models: HubFile[], quantization?: string): HubFile[] {
  const whole = models.filter(({ path }) => !ONE_OF_SEVERAL.test(path)).sort((a, b) => a.size - b.size);
  const tagged = (tag: string) => whole.filter(({ path }) => new RegExp(`(?:^|[-._])${tag}[-.]`, 'i').test(path));
  const wanted = quantization ? tagged(quantization.replaceAll('.', '\\.')) : [...PREFERRED.flatMap(tagged), ...whole];
  const doubt = ({ path }: HubFile) => Number(PERHAPS_NO_MODEL.test(path));
  return [...new Set(wanted)].sort((a, b) => doubt(a) - doubt(b));
}

/** A name can mislead, so the file's own header has the last word. What cannot be read is left for loading to explain. */
export async function saysItIsNoModel(path: string): Promise<boolean> {
  const { readGgufFileInfo } = await import('node-llama-cpp');
  const info = await readGgufFileInfo(path, { readTensorInfo: false, logWarnings: false }).catch(() => undefined);
  const { type = 'model', architecture }: { type?: string; architecture?: string } = info?.metadata.general ?? {};
  return type !== 'model' || architecture === 'clip' || architecture === 'controlvector';
}

/** One set of safetensors weights, without the other precisions or adapters that may lie beside it. */
export function safetensorsShards(files: HubFile[]): HubFile[] {
  const single = files.filter(({ path }) => path === 'model.safetensors');
  return single.length
    ? single
    : files.filter(({ path }) => /^model(?:\.safetensors)?-\d+-of-\d+\.safetensors$/.test(path));
}
