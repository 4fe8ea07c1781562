export { type OllamaOptions, ollama } from './model.js';
