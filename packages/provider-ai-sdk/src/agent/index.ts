export { type AiSdkAgent, type AiSdkAgentOptions, toAiSdkAgent } from './to-ai-sdk-agent.js';
