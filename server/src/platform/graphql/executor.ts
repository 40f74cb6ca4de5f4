import {
  execute,
  getVariableValues,
  GraphQLError,
  type DocumentNode,
  type ExecutionResult,
  type GraphQLSchema,
  type OperationDefinitionNode,
} from 'graphql';
import { compileQuery, isCompiledQuery, type CompiledQuery } from 'graphql-jit';
import { LRUCache } from 'lru-cache';
import type { Context } from '../access/context';
import type { Log } from '../log';
import { RequestError } from '../request-error';
import { MAX_ROWS } from './limits';
import { maskError } from './mask-error';
import { planOperation, type OperationPlan } from './operation-plan';

/** Compiling costs as much as several runs, so a query must first show that it comes back. */
const RUNS_BEFORE_COMPILING = 3;
const MAX_COMPILED = 50;

export interface OperationContext extends Context {
  /** Shared with the HTTP route: it says where the call is from, and learns if it may keep it. */
  call: { isForeign: boolean; isCacheable: boolean };
}

/** A request that Apollo has parsed and validated. */
export interface OperationRequest {
  document: DocumentNode;
  /** Absent when the request names none of the document's operations. */
  operation: OperationDefinitionNode | undefined;
  operationName: string | undefined;
  variables: Record<string, unknown>;
  ctx: OperationContext;
}

interface KnownOperation extends OperationPlan {
  runs: number;
}

/** Runs operations within the limits, and compiles the public queries that are often asked. */
export class Executor {
  /** An entry lasts for as long as Apollo keeps its document. */
  private readonly known = new WeakMap<OperationDefinitionNode, KnownOperation>();
  private readonly compiled = new LRUCache<KnownOperation, CompiledQuery>({ max: MAX_COMPILED });

  constructor(
    private readonly schema: GraphQLSchema,
    private readonly log: Log,
  ) {}

  async run(request: OperationRequest): Promise<ExecutionResult> {
    const { document, operation, variables, ctx } = request;
    if (!operation) return this.interpret(request); // It says what is wrong.
    const given = getVariableValues(this.schema, operation.variableDefinitions ?? [], variables);
    if (given.errors) return { errors: given.errors };

    const known = this.known.get(operation) ?? {
      ...planOperation(this.schema, document, operation),
      runs: 0,
    };
    this.known.set(operation, known);
    const refusal = refusalOf(operation, known, given.coerced, ctx);
    if (refusal) return { errors: [refusal] };

    const compiled = this.compiled.get(known) ?? this.compileIfDue(known, request);
    const { data, errors } = await (compiled?.query(undefined, ctx, variables) ??
      this.interpret(request));
    ctx.call.isCacheable = known.isCacheable && !errors;
    return { data, errors: errors?.map((error) => maskError(error, this.log, ctx.requestId)) };
  }

  private compileIfDue(
    known: KnownOperation,
    request: OperationRequest,
  ): CompiledQuery | undefined {
    // Compiling writes JavaScript, and a stranger's text has no place in that.
    if (!known.isCacheable || known.hasText || ++known.runs % RUNS_BEFORE_COMPILING > 0) return;
    const compiled = compileQuery(this.schema, request.document, request.operationName);
    if (!isCompiledQuery(compiled)) return;
    this.compiled.set(known, compiled);
    return compiled;
  }

  private async interpret(request: OperationRequest): Promise<ExecutionResult> {
    const { document, operationName, variables: variableValues, ctx: contextValue } = request;
    return execute({ schema: this.schema, document, operationName, variableValues, contextValue });
  }
}

function refusalOf(
  operation: OperationDefinitionNode,
  plan: OperationPlan,
  variables: Record<string, unknown>,
  { call }: OperationContext,
): GraphQLError | undefined {
  const kind = String(operation.operation);
  if (kind === 'subscription') {
    return new RequestError('BAD_USER_INPUT', 'Send subscriptions over a WebSocket.');
  }
  // Or a page could have its readers' browsers guess passwords, each from an address of its own.
  if (kind === 'mutation' && call.isForeign) {
    const extensions = { code: 'FORBIDDEN', http: { status: 403 } };
    return new GraphQLError('A page on another site may only read.', { extensions });
  }
  // A page that is too large by itself is refused by its list, which knows its own limit.
  const sizes = plan.pageSizes(variables);
  const rows = sizes.reduce((sum, size) => sum + Math.max(size, 0), 0);
  if (sizes.length > 1 && rows > MAX_ROWS) {
    const message = `An operation may ask for at most ${MAX_ROWS} rows in all, not ${rows}.`;
    return new RequestError('BAD_USER_INPUT', message);
  }
}
