import { readEvents } from './event-stream';

async function read(...pieces) {
  const body = new ReadableStream({
    start(controller) {
      for (const piece of pieces) controller.enqueue(Buffer.from(piece));
      controller.close();
    },
  });
  const events = [];
  for await (const event of readEvents(body)) events.push(event);
  return events;
}

test('a stream reads the same wherever it is cut, inside a letter too', async () => {
  const bytes = Buffer.from(
    ': ping\r\n\r\ndata: {"a":"Привет 👁"}\r\n\r\ndata:\n\ndata:{"a":"visão"}\n\ndata: [DONE]\n\ndata: {"a":1}\n\n',
  );
  const expected = [{ a: 'Привет 👁' }, { a: 'visão' }];

  for (let cut = 0; cut <= bytes.length; cut++) {
    expect(await read(bytes.subarray(0, cut), bytes.subarray(cut))).toEqual(expected);
  }
  expect(await read(...[...bytes].map((byte) => [byte]))).toEqual(expected);
});

test('an event may have several lines, and the last needs no ending', async () => {
  expect(await read('data: {"a":\ndata: 1}\n\ndata: {"a":2}')).toEqual([{ a: 1 }, { a: 2 }]);
});

test('an event that is cut short or garbled is an error, so no text goes missing unseen', async () => {
  await expect(read('data: {"a":1}\n\ndata: {"a"')).rejects.toThrow(/JSON/);
  await expect(read('data: {"a\n\ndata: {"a":1}\n\n')).rejects.toThrow(/JSON/);
});

test('a line that never ends is refused', async () => {
  await expect(read(`data: "${'a'.repeat(1_000_000)}`)).rejects.toThrow('too long');
});
