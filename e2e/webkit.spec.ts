import { setTimeout } from 'node:timers/promises';
import { deflateSync } from 'node:zlib';
import { startProbe } from './probe.ts';
import { expect, test } from './webDriver.ts';

test('in WebKit: draw, reload, step, and check through the worker', async ({ webKit, baseURL }) => {
  await webKit.open(`${baseURL}#board=X___/____`);
  await webKit.click('gridcell', 'column 2, row 1:');
  await webKit.expectStatus('Board summary', /^2 groups/);
  await webKit.reload();
  await webKit.expectStatus('Board summary', /^2 groups/);

  // The page quietly does without a worker that fails to start, so watch what workers are sent.
  await webKit.run(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message, ...rest) {
      window.sentToWorkers += JSON.stringify(message);
      postMessage.call(this, message, ...rest);
    };
  });
  await webKit.click('tab', 'Step through');
  await webKit.click('button', 'Last step');
  await webKit.expectStatus('Board summary', /^2 groups in all/);

  await webKit.click('tab', 'Check');
  await webKit.type("Your program's output", 'Number of groups is: 7');
  await webKit.expectStatus('Verdict', /^Wrong/);
  expect(await webKit.run(() => window.sentToWorkers)).toContain('Number of groups is: 7');
});

test('in WebKit, Python reaches no server, no page and no saved data', async ({ webKit, baseURL }) => {
  const probe = await startProbe();
  try {
    await webKit.open(`${baseURL}#panel=code&code=${deflateSync(probe.source).toString('base64url')}e`);
    await expect(() => webKit.expectStatus('Your result', /^Your code returns 1000\./)).toPass();
    await setTimeout(1000);
    expect(probe.requests()).toBe(0);
  } finally {
    probe.close();
  }
});
