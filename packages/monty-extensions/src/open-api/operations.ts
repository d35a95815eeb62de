import { listOf, type Node, nodeOf, resolved, textOf } from './document.ts';

/** An operation, as `filter` and `needsApproval` see it. */
export interface OpenApiOperation {
  /** The document's, or one made from the method and the path. The function is named after it. */
  operationId: string;
  /** In capitals. */
  method: string;
  /** As the document has it, such as `/pets/{id}`. */
  path: string;
  tags: string[];
  summary: string | undefined;
  deprecated: boolean;
}

export interface Operation {
  about: OpenApiOperation;
  node: Node;
  /** The parameters declared on the path. The operation's own parameters override them. */
  sharedParameters: unknown[];
}

/** `fetch` cannot send TRACE. */
const METHODS = new Set(['get', 'put', 'post', 'delete', 'options', 'head', 'patch']);
const MAX_NAME_CHARS = 150;

export function operationsOf(document: Node): Operation[] {
  const ids = new Set<string>();
  const paths = Object.entries(nodeOf(document.paths)).filter(([path]) => !path.startsWith('x-'));
  return paths.flatMap(([path, given]) => {
    const item = resolved(document, given);
    const methods = Object.keys(item).filter((method) => METHODS.has(method));
    return methods.map((method): Operation => {
      const node = nodeOf(item[method]);
      const wanted = textOf(node.operationId) ?? [method, ...(path.match(/[\p{L}\p{N}]+/gu) ?? [])].join('_');
      const stem = wanted.replace(/\s/g, ' ').slice(0, MAX_NAME_CHARS);
      let operationId = stem;
      for (let number = 2; ids.has(operationId); number++) operationId = `${stem}_${number}`;
      ids.add(operationId);
      const about = {
        operationId,
        method: method.toUpperCase(),
        path,
        tags: listOf(node.tags).map(String),
        summary: textOf(node.summary),
        deprecated: node.deprecated === true,
      };
      return { about, node, sharedParameters: listOf(item.parameters) };
    });
  });
}
