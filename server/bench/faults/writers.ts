import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { addResource, succeed, uploadFile } from '../../src/testing/factories';
import { SAMPLE_FILES } from '../../src/testing/sample-files';

/** Three loops that send messages and one that publishes files, each as fast as it can. */
export class Writers {
  /** Only what the site has said that it stored. */
  messages = [];
  files = [];

  constructor(private readonly admin) {}

  async sendMessage() {
    const input = { name: 'Ana', email: 'a@example.org', topic: 'GENERAL', message: randomUUID() };
    await succeed(this.admin, 'contactMessageSend', { input });
    this.messages.push(input.message);
  }

  async publishFile() {
    const uploadId = await uploadFile(this.admin);
    await addResource(this.admin, { uploadId });
    this.files.push(uploadId);
  }

  /** Keeps writing, whatever the answers, for as long as `trouble` lasts. */
  async during(trouble, rest = 0) {
    let isOver = false;
    const writes = [this.sendMessage, this.sendMessage, this.sendMessage, this.publishFile];
    const loops = writes.map(async (write) => {
      while (!isOver)
        await write.call(this).then(
          () => pause(rest),
          () => pause(20),
        );
    });
    try {
      return await trouble();
    } finally {
      isOver = true;
      await Promise.all(loops);
    }
  }

  async checkNothingLost() {
    const stored = new Set();
    for (let page; !page || page.pageInfo.hasNextPage;) {
      const args = { first: 100, after: page?.pageInfo.endCursor };
      const selection = 'nodes { message } pageInfo { hasNextPage endCursor }';
      page = await this.admin.call('contactMessages', args, selection);
      for (const { message } of page.nodes) stored.add(message);
    }
    assert(this.messages.length > 0 && this.files.length > 0, 'Nothing was written');
    assert.deepEqual(
      this.messages.filter((message) => !stored.has(message)),
      [],
    );
    for (const id of this.files) {
      const response = await this.admin.fetch(`/files/${id}`);
      assert.deepEqual(Buffer.from(await response.arrayBuffer()), SAMPLE_FILES.pdf);
    }
    return `Of ${this.messages.length} messages and ${this.files.length} files acknowledged, none lost.`;
  }
}
