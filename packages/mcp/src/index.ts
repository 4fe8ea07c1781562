export type { McpConfig, McpServerConfig, OAuthConfig } from './config.js';
export { connectMcp, type McpConnection, type McpOptions } from './connect-mcp.js';
