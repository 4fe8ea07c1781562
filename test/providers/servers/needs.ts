import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';

const isMissing = (program: string) => spawnSync(program, ['--help'], { stdio: 'ignore' }).error;

/** Stops the run, and says what to install, unless everything is there. */
export default function checkNeeds() {
  const needs = [
    isMissing('ollama') && '`ollama` on PATH: from https://ollama.com/download, or the conda-forge package ollama',
    isMissing('llama-server') && '`llama-server` on PATH: from llama.cpp, or the conda-forge package llama.cpp',
    !existsSync(process.env.MULL_TEST_MODEL ?? '') &&
      'MULL_TEST_MODEL set to the path of a small ChatML instruct model in GGUF form: see docs/providers.md',
  ].filter(Boolean);
  if (!needs.length) return;
  console.error(`These tests install nothing. They need:\n${needs.map((need) => `- ${need}`).join('\n')}`);
  process.exit(1);
}
