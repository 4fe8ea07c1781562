export type { McpConfig, McpServerConfig } from './config.js';
export { connectMcp, type McpConnection, type McpOptions } from './connect-mcp.js';
