export { type AnthropicOptions, anthropic } from './model.js';
