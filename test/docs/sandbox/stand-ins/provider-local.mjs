// The real local() checks the options, and loads nothing until it is called. The mock answers in its place.
import { local as real } from '../../../../packages/provider-local/dist/index.js';
import { openaiCompatible } from '../../../../packages/provider-openai/dist/index.js';

export const local = (...args) =>
  openaiCompatible(real(...args).id, { baseURL: `http://127.0.0.1:${process.env.DOCS_MOCK_PORT}/v1` });
