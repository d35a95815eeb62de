export { type McpClient, mcpExtension, type McpExtensionOptions, type McpTool } from './mcp/extension.ts';
export { createMcpServer, type McpRequest, type MontyMcpServer, type MontyMcpServerOptions } from './mcp/server.ts';
