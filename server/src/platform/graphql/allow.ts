import { Authorized, Extensions } from 'type-graphql';
import type { Permission } from '../../shared/permissions';

/** Names the permission that an operation needs. The site does not start if one has none. */
export function Allow(permission: Permission): MethodDecorator {
  return (...method) => {
    Authorized(permission)(...method);
    Extensions({ permission })(...method);
  };
}
