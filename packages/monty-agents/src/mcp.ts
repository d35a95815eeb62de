export type { McpClient, McpTool } from './mcp/client.ts';
export { mcpExtension, type McpExtensionOptions } from './mcp/extension.ts';
export { createMcpServer, type McpRequest, type MontyMcpServer, type MontyMcpServerOptions } from './mcp/server.ts';
