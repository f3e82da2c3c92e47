import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { fileServer } from './serve.ts';

const PAGE = '<p>The whole page</p>';
const folder = mkdtempSync(join(tmpdir(), 'gridwalk-'));
const server = fileServer(folder);

beforeAll(async () => {
  writeFileSync(join(folder, 'index.html'), PAGE);
  await once(server.listen(0, '127.0.0.1'), 'listening');
});

afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

/** Uses a bare socket, since `fetch` would correct or refuse a bad request. */
function send(start, ...headers) {
  const socket = connect(server.address().port, '127.0.0.1');
  socket.write(
    [`${start} HTTP/1.1`, 'Host: localhost', 'Connection: close', ...headers, '', ''].join('\r\n'),
  );
  return socket;
}

test.each([
  'bytes=10-5',
  'bytes=-5',
  'bytes=0-0',
  'bytes=900-',
  'bytes=1-2,4-3',
  `bytes=0-${'9'.repeat(400)}`,
])('a range gets the whole file %#', async (range) => {
  const answer = await text(send('GET /', `Range: ${range}`));
  expect(answer).toMatch(/^HTTP\/1.1 200/);
  expect(answer).toContain(PAGE);
});

test.each([
  'GET /%',
  'GET /%00',
  'GET //',
  'OPTIONS *',
  'GET /index.html/x',
  `GET /${'a'.repeat(5000)}`,
  'nonsense',
])('an odd request is answered, and so is the next %#', async (start) => {
  expect(await text(send(start))).toMatch(/^HTTP\/1.1 [24]0\d/);
  expect(await text(send('GET /'))).toContain(PAGE);
});

/** The stream of the file that the next request is sent. */
const nextFile = () =>
  new Promise((resolve) =>
    server.prependOnceListener('request', (_, response) => response.once('pipe', resolve)),
  );

test('a file that cannot be read ends only its own request', async () => {
  void nextFile().then((file) => file.destroy(new Error('The file is gone.')));
  expect(await text(send('GET /'))).not.toContain(PAGE);
  expect(await text(send('GET /'))).toContain(PAGE);
});

test('an abandoned download closes its file', async () => {
  writeFileSync(join(folder, 'large.bin'), Buffer.alloc(2 ** 25));
  const [opened, socket] = [nextFile(), send('GET /large.bin')];
  const file = await opened;
  socket.destroy();
  await once(file, 'close');
  expect(file.bytesRead).toBeLessThan(2 ** 25);
});
