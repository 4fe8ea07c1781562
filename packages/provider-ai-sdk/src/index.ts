export { type AiSdkModel, type AiSdkOptions, aiSdk } from './model.js';
export { type AiSdkTool, type AiSdkToolsOptions, aiSdkTools } from './tools.js';
