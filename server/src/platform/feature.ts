import type { Request, Response } from 'express';
import type { EntityManager } from 'typeorm';
import type { Permission } from '../shared/permissions';
import type { Context } from './access/context';
import type { Throttle } from './access/throttle';
import type { Clock } from './clock';
import type { Config } from './config/config';
import type { ListNovelties, ListTasks, ShowsFile, Translatables } from './contributions';
import type { StarterSet } from './db/starter-sets';
import type { ResponseCache } from './http/response-cache';
import type { Idempotency } from './idempotency/idempotency';
import type { Job } from './jobs/jobs';
import type { Log } from './log';
import type { Outbox } from './mail/outbox';
import type { AuditLog } from './privacy/audit-log';
import type { Consents } from './privacy/consents';
import type { PersonalData } from './privacy/personal-data';
import type { Repeats, Retractions } from './privacy/retractions';
import type { ListPublicPages } from './public-pages';
import type { SearchSource } from './search/source';
import type { Storage } from './storage/storage';

/** What a feature is built from. */
export interface Platform {
  audit: AuditLog;
  cache: ResponseCache;
  config: Config;
  consents: Consents;
  clock: Clock;
  idempotency: Idempotency;
  log: Log;
  outbox: Outbox;
  retractions: Retractions;
  storage: Storage;
  throttle: Throttle;
}

export interface HttpRoute {
  method: 'get' | 'post';
  path: string;
  /** Checked before any of the body is read. */
  permission: Permission;
  handle(ctx: Context, request: Request, response: Response): Promise<void>;
}

/** What a feature adds to the site. */
export interface Feature {
  resolvers: object[];
  routes?: HttpRoute[];
  /** What it shows to anyone, beyond the routes that the client lists. */
  publicPages?: ListPublicPages;
  search?: SearchSource[];
  tasks?: ListTasks;
  novelties?: ListNovelties;
  translatables?: Translatables;
  showsFile?: ShowsFile;
  jobs?: Job[];
  starterSets?: StarterSet[];
  /** Required of a feature that stores anything about a member. */
  personalData?: PersonalData;
  /** Required of a feature that records retractions: how to do each again, after a restore. */
  repeats?: Repeats;
  /** Stops what was under way when the backup was made, as it may have been finished since. */
  afterRestore?(transaction: EntityManager): Promise<void>;
  /** Runs before the site takes its first request. */
  prepare?(db: EntityManager): Promise<void>;
}
