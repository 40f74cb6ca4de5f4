import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { figure, median, printTable, timed, verdict } from './report';
import { Server } from './server';

const TARGETS = [
  { subscribers: 1000, milliseconds: 150 },
  { subscribers: 5000, milliseconds: 750 },
];
const SUBSCRIBE = JSON.stringify({
  type: 'subscribe',
  id: '1',
  payload: { query: 'subscription { geneVariantChanged { topic id } }' },
});
const EDIT = `mutation ($id: ID!, $patients: Int) {
  geneVariantUpdate(id: $id, input: { numberOfPatients: $patients }) { userErrors { code } } }`;

async function subscribe(site: Server): Promise<WebSocket> {
  const socket = new WebSocket(`${site.url.replace('http', 'ws')}/graphql`, 'graphql-transport-ws');
  await once(socket, 'open');
  socket.send('{"type":"connection_init"}');
  await once(socket, 'message');
  socket.send(SUBSCRIBE);
  // A subscription is not acknowledged, but a ping sent after it is.
  socket.send('{"type":"ping"}');
  await once(socket, 'message');
  return socket;
}

export async function fanOut(databaseUrl: string, isQuick: boolean): Promise<void> {
  const site = await Server.site(databaseUrl);
  const admin = await site.logIn(1);
  const { data } = await site.ask('{ geneVariants(first: 1) { nodes { id } } }');
  const { id } = data.geneVariants.nodes[0];
  const sockets: WebSocket[] = [];
  const table: string[][] = [];
  await site.ask(EDIT, { id, patients: 0 }, admin); // To warm up.

  async function change(patients: number): Promise<number> {
    await sleep(200);
    const heard = sockets.map(async (socket) => {
      const [message] = await once(socket, 'message');
      if (!message.includes(id)) throw new Error(String(message));
    });
    return timed(() => Promise.all([site.ask(EDIT, { id, patients }, admin), ...heard]));
  }

  for (const { subscribers, milliseconds } of TARGETS.slice(0, isQuick ? 1 : 2)) {
    while (sockets.length < subscribers) {
      sockets.push(...(await Promise.all(Array.from({ length: 100 }, () => subscribe(site)))));
    }
    const times: number[] = [];
    while (times.length < (isQuick ? 5 : 11)) times.push(await change(times.length + 1));
    table.push([
      figure(subscribers),
      figure(median(times)),
      figure(Math.max(...times)),
      figure((await site.usage()).residentMb),
      `${milliseconds} ms: ${verdict(median(times) <= milliseconds)}`,
    ]);
  }

  sockets.forEach((socket) => socket.terminate());
  await site.stop();
  printTable(['Subscribers', 'Median ms', 'Slowest ms', 'Resident MB', 'Target'], table);
}
