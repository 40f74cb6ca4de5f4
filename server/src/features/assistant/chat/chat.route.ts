import { promisify } from 'node:util';
import { json, type Response } from 'express';
import type { HttpRoute } from '../../../platform/feature';
import { markUnhelpful } from '../logs/unanswered';
import { readQuestion } from './chat-request';
import type { ReplyService } from './reply.service';
import type { ReplySink } from './transcript';

const PATH = '/api/chat';
const readJson = promisify(json({ limit: 256_000 }));

function eventStream(response: Response): ReplySink & { send: (event: object) => void } {
  const left = new AbortController();
  if (response.closed) left.abort();
  response.once('close', () => left.abort());
  const send = (event: object): void => void response.write(`data: ${JSON.stringify(event)}\n\n`);

  return {
    send,
    cancelled: left.signal,
    open() {
      response.set({
        'Content-Type': 'text/event-stream; charset=utf-8',
        // These two keep our compression, and nginx, from holding the stream back.
        'Cache-Control': 'no-store, no-transform',
        'X-Accel-Buffering': 'no',
      });
      response.flushHeaders();
    },
    write: (content) => send({ choices: [{ index: 0, delta: { content }, finish_reason: null }] }),
  };
}

export function chatRoutes(replies: ReplyService): HttpRoute[] {
  return [
    {
      method: 'get',
      path: PATH,
      permission: 'PUBLIC',
      handle: (_ctx, _request, response) => Promise.resolve(void response.json(replies.status())),
    },
    {
      method: 'post',
      path: PATH,
      permission: 'PUBLIC',
      async handle(ctx, request, response) {
        await readJson(request, response);
        const stream = eventStream(response);
        const details = await replies.reply(ctx, readQuestion(request.body, ctx.language), stream);
        stream.send({
          choices: [{ index: 0, delta: { content: '' }, finish_reason: 'stop' }],
          ...details,
        });
        response.end('data: [DONE]\n\n');
      },
    },
    {
      method: 'post',
      path: `${PATH}/:id/unhelpful`,
      // Only the reader of a reply, and staff, know its id.
      permission: 'PUBLIC',
      async handle(ctx, request, response) {
        await markUnhelpful(ctx.db, request.params.id);
        response.status(204).end();
      },
    },
  ];
}
