import { invalidArgument } from '@monty-sdk/runtime/adapter';
import picomatch from 'picomatch';

export type Operation = 'read' | 'write';

/** One of the `permissions` of `createDeepAgent`. */
export interface Permission {
  operations: readonly Operation[];
  /** Absolute glob patterns. */
  paths: readonly string[];
  /** Default: `'allow'`. */
  mode?: 'allow' | 'deny';
}

export type Permits = (operation: Operation, path: string) => boolean | Promise<boolean>;

function isPermission(rule: Partial<Permission> | null): boolean {
  return (
    Array.isArray(rule?.operations) &&
    rule.operations.every((operation) => operation === 'read' || operation === 'write') &&
    Array.isArray(rule.paths) &&
    rule.paths.every((path) => typeof path === 'string' && path.startsWith('/') && !/\/(\.\.|~)(\/|$)/.test(path)) &&
    [undefined, 'allow', 'deny'].includes(rule.mode)
  );
}

/** Decides as deepagents does, with the same matcher: the first rule that matches wins, and no match allows. */
export function compilePermissions(permissions: readonly Permission[]): Permits {
  const rules = permissions.map((rule, index) => {
    if (!isPermission(rule)) {
      const shape = "{ operations: ['read', 'write'], paths: ['/absolute/**'], mode: 'allow' or 'deny' }";
      throw invalidArgument(`permissions[${index}] must be like ${shape}, with no ".." or "~" in a path.`);
    }
    return { ...rule, matches: picomatch([...rule.paths], { dot: true }) };
  });
  return (operation, path) =>
    rules.find((rule) => rule.operations.includes(operation) && rule.matches(path))?.mode !== 'deny';
}
