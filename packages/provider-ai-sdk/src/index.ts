export { type AiSdkModel, type AiSdkOptions, aiSdk } from './model.js';
export { type AiSdkTool, aiSdkTools } from './tools.js';
