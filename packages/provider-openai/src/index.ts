export { type OpenAICompatibleOptions, openaiCompatible } from './chat/model.js';
export { type OpenAIOptions, openai } from './responses/model.js';
