import { openProject } from '@mull/agent-file';
import { connectMcp, type McpConfig } from '@mull/mcp';
import { defineCommand } from '../command.js';
import { EXIT, usageError } from '../exit-codes.js';
import { note } from '../terminal.js';

export const command = defineCommand({
  usage: ['login SERVER'],
  flags: {},
  async run([server, ...extra]) {
    if (!server || extra.length) throw usageError('Name one MCP server from mull.config.json.');
    const { dir, config } = await openProject('.');
    const { tools, close } = await connectMcp({ mcpServers: config.mcpServers ?? {} } as McpConfig, {
      servers: [server],
      cwd: dir,
      signIn: (url, name) => note(`To sign in to ${name}, open this page in a browser on this machine:\n${url}`),
    });
    await close();
    note(`Connected to ${server}, which has ${tools.length} tools.`);
    return EXIT.completed;
  },
});
