// Writes what a bundler takes in place of start-thread.js, by the manifest's `browser` field. The worker and its
// WebAssembly are inlined, as no two bundlers agree on how to ship either.
import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';

const worker = `
import bytes from 'quickjs-wasi/quickjs.wasm';
import { runPass } from './src/sandbox/run-pass.js';
const wasm = WebAssembly.compile(bytes);
onmessage = async ({ data }) => postMessage(await runPass(wasm, data));`;

const { outputFiles } = await build({
  stdin: { contents: worker, resolveDir: '.' },
  loader: { '.wasm': 'binary' },
  ...{ bundle: true, minify: true, target: 'es2023', write: false },
});

writeFileSync(
  'dist/sandbox/start-browser-thread.js',
  `/*! Holds quickjs-wasi and QuickJS.\n${readFileSync('node_modules/quickjs-wasi/LICENSE', 'utf8')}*/
const SOURCE = ${JSON.stringify(outputFiles[0].text)};
let url;

export function startThread() {
  url ??= URL.createObjectURL(new Blob([SOURCE], { type: 'text/javascript' }));
  const worker = new Worker(url);
  return {
    ask: (job) =>
      new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.onerror = ({ message }) => reject(new Error(message ?? 'the page does not allow blob: workers'));
        worker.postMessage(job);
      }),
    stop: () => worker.terminate(),
  };
}
`,
);
