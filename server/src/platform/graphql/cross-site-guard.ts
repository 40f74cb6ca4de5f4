import { OperationTypeNode } from 'graphql';
import { RequestError } from '../request-error';
import { guard } from './operation';

/** Or a page could have its readers' browsers guess passwords, each from an address of its own. */
export const crossSiteGuard = guard(({ operation, ctx }) => {
  if (operation.operation === OperationTypeNode.MUTATION && ctx.call.isForeign) {
    return new RequestError('FORBIDDEN', 'A page on another site may only read.');
  }
});
