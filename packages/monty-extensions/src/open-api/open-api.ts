import { defineExtension, type HostContext, type HostFunction, type MontyExtension } from '@monty-sdk/runtime';
import { checkOptions, cutMiddle, foreignFunction, type OptionRule, RULES } from '@monty-sdk/runtime/adapter';
import { exchange } from '../http/exchange.ts';
import { invalid } from '../set-up.ts';
import { type Node, nodeOf, readDocument, textOf } from './document.ts';
import { type OpenApiOperation, type Operation, operationsOf } from './operations.ts';
import { requestOf } from './request.ts';
import { type Expected, expectedOf, outputSchema, resultOf } from './response.ts';
import { type Server, serverOf, type ServerOptions } from './server.ts';
import { type Signature, signatureOf } from './signature.ts';

export interface OpenApiOptions<Data = unknown> extends ServerOptions<Data> {
  /** The prefix of the functions: with `shop`, the operation `listOrders` is `shop_listOrders`. */
  namespace: string;
  /** Tells the model what the API is for. Default: the document's title. */
  description?: string | undefined;
  /** Which operations Python gets. Default: all. */
  filter?: ((operation: OpenApiOperation) => boolean) | undefined;
  /** Whether a person must approve a call. Default: all but `GET` and `HEAD` need it. */
  needsApproval?:
    | boolean
    | ((
        operation: OpenApiOperation,
        args: Record<string, unknown>,
        context: HostContext<Data>,
      ) => boolean | PromiseLike<boolean>)
    | undefined;
}

const CAP: OptionRule = ['a number of at least 1', (value) => typeof value === 'number' && value >= 1];
const OPEN_API_RULES: Record<keyof OpenApiOptions, OptionRule> = {
  namespace: RULES.string,
  description: RULES.string,
  baseUrl: RULES.string,
  // Checked elsewhere, since an error from here would quote the values.
  headers: ['anything', () => true],
  filter: RULES.function,
  needsApproval: ['true, false or a function', (value) => ['boolean', 'function'].includes(typeof value)],
  maxBytes: CAP,
  timeoutMs: CAP,
};
const MAX_DESCRIPTION_CHARS = 1500;

function descriptionOf({ about: { summary, method, path, deprecated }, node }: Operation): string {
  const details = cutMiddle(textOf(node.description) ?? '', MAX_DESCRIPTION_CHARS);
  const route = `${method} ${path}${deprecated ? ' (deprecated)' : ''}`;
  return (summary ? [summary, route, details] : [details, route]).filter(Boolean).join('\n');
}

function functionFor<Data>(
  document: Node,
  operation: Operation,
  { base, host, policy }: Server<Data>,
  approval: OpenApiOptions<Data>['needsApproval'],
): HostFunction<Data> {
  const { about } = operation;
  const { method } = about;
  let signature: Signature | undefined;
  let expected: Expected[] | undefined;
  const takes = (): Signature => (signature ??= signatureOf(document, operation, host));
  const gives = (): Expected[] => (expected ??= expectedOf(document, operation));
  return foreignFunction<Data>({
    name: about.operationId,
    description: descriptionOf(operation),
    input: () => takes().schema,
    output: () => outputSchema(document, method, gives()),
    needsApproval:
      typeof approval === 'function'
        ? (args, context) => approval(about, args, context)
        : (approval ?? (method !== 'GET' && method !== 'HEAD')),
    async handler(args, context) {
      const request = requestOf(about, takes(), args, base);
      const accept = [...new Set(gives().flatMap(({ mediaType }) => mediaType ?? []))].join(', ');
      const headers = { ...(accept && { accept }), ...request.headers };
      return resultOf(await exchange({ ...request, headers }, policy, context), method, gives());
    },
  });
}

/**
 * Makes the operations of an OpenAPI 3.0 or 3.1 document awaitable Python functions.
 *
 * @param document An object, or JSON or YAML text. It is read as functions are used, so do not change it afterwards.
 * @example await openApiExtension(text, { namespace: 'shop', headers: { authorization: `Bearer ${token}` } })
 */
export async function openApiExtension<Data = unknown>(
  document: object | string,
  options: OpenApiOptions<Data>,
): Promise<MontyExtension<unknown, Data>> {
  checkOptions(options, OPEN_API_RULES, 'openApiExtension');
  const { namespace, description, filter = () => true, needsApproval } = options;
  const root = await readDocument(document);
  const operations = operationsOf(root);
  if (operations.length === 0)
    throw invalid(
      'The OpenAPI document has no operations under "paths". If it refers to other files, bundle it first.',
    );
  const server = serverOf(root, options);
  return defineExtension<unknown, Data>({
    namespace,
    description: description ?? textOf(nodeOf(root.info).title),
    functions: operations
      .filter(({ about }) => filter(about))
      .map((each) => functionFor(root, each, server, needsApproval)),
  });
}
