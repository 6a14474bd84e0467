// The game where teachers already are: as a file, in a course, and in another site's frame.
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { expect, onTestFinished, vi } from 'vitest';
import { handInsIn } from '../../src/sharing/hand-in.js';
import { downloaded, press, tapKeys } from '../support/actions.js';
import { missesOn, sees, siteUrl, test, visit } from '../support/browser.js';
import { COMMAND, environment, hangman, newFolder } from '../support/command.js';
import { serve } from '../support/serve.js';
import { doTheList, handIn, makeTheList, wordOn } from '../support/teacher-tour.js';

vi.setConfig({ testTimeout: 180_000 });

const MARKUP = '</script><img src=x onerror=alert(1)>$&';

function exported(name, list, ...flags) {
  const [from, out] = ['week.txt', name].map((file) => join(newFolder(), file));
  writeFileSync(from, list);
  return { out, ...hangman(['export', from, '--out', out, ...flags]) };
}

/** Offline, and noting all that it asks for. */
async function openFile(path) {
  const requests = [];
  const before = (page) =>
    page.on(
      'request',
      (request) => /^(data|blob):/.test(request.url()) || requests.push(request.url()),
    );
  return Object.assign(await visit(pathToFileURL(resolve(path)).href, { offline: true, before }), {
    requests,
  });
}

async function site(pages) {
  const server = createServer(({ url }, response) =>
    response
      .setHeader('Content-Type', url.endsWith('.js') ? 'text/javascript' : 'text/html')
      .end(pages[url]),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

test('an exported page plays from a disk, keeps its place and its secrets, and ends in a hand-in', async () => {
  const { out, status } = exported(
    'week.html',
    `quokka\t${MARKUP}\n`,
    '--title',
    MARKUP,
    '--misses',
    '3',
  );
  const source = readFileSync(out);
  expect([status, source.length < 1e6, /quokka|onerror=alert/i.test(source)]).toEqual([
    0,
    true,
    false,
  ]);
  const page = await openFile(out);
  await press(page, 'Start', 'Clue');
  await tapKeys(page, 'qz');
  await sees(page, `Clue: ${MARKUP}`);
  expect(await page.locator('h1').innerText()).toBe(MARKUP);
  await page.reload();
  await press(page, 'Carry on');
  expect(await missesOn(page)).toBe(2);
  await tapKeys(page, 'uoka');
  await press(page, 'See results');
  expect(handInsIn(await handIn(page, 'Ann'))[0].handIn).toMatchObject({
    pupil: 'Ann',
    marks: [{ text: 'quokka', won: true, misses: 1 }],
  });
  expect(new Set(page.requests)).toEqual(new Set([pathToFileURL(out).href]));
});

test.each([
  ['week.pdf', 'owl', 2, '--out NAME.html'],
  ['none/week.html', 'owl', 1, 'its folder does not exist'],
  [
    'week.html',
    Array.from(
      { length: 501 },
      (_, index) => `owl ${index.toString(26).replace(/\d/g, (digit) => 'qrstuvwxyz'[digit])}`,
    ).join('\n'),
    1,
    'up to 500 words',
  ],
])('exporting to %s is refused with its cause (%#)', (name, list, status, cause) => {
  expect(exported(name, list)).toMatchObject({ status, stderr: expect.stringContaining(cause) });
});

test('a SCORM package reports to a real run-time, and resumes from it', async () => {
  const { out } = exported(
    'week.zip',
    'because\notter\nisland\n',
    '--title',
    'Q&A <1>',
    '--misses',
    '3',
  );
  const files = unzipSync(readFileSync(out));
  const origin = await site({
    '/scorm.js': readFileSync('node_modules/scorm-again/dist/scorm12.min.js'),
    '/index.html': files['index.html'],
    '/': `<script src="scorm.js"></script><script>
      API = new Scorm12API({ logLevel: 5 });
      API.loadFromJSON(JSON.parse(localStorage.cmi ?? '{}'));
      errors = [];
      for (const call of ['LMSSetValue', 'LMSGetValue', 'LMSCommit', 'LMSFinish']) {
        const real = API[call];
        API[call] = (...args) => [real.apply(API, args), API.LMSGetLastError() === '0' || errors.push(args)][0];
      }
      API.on('LMSCommit', () => { localStorage.cmi = JSON.stringify({ cmi: API.cmi }); });
      </script><iframe src="index.html" width="900" height="650"></iframe>`,
  });
  const course = await visit(origin);
  const frame = () => course.frames()[1];
  const kept = () => course.evaluate(() => JSON.parse(localStorage.cmi).cmi);
  const manifest = await course.evaluate((xml) => {
    const parsed = new DOMParser().parseFromString(xml, 'text/xml');
    return [
      parsed.querySelector('item title').textContent,
      parsed.querySelector('resource').getAttribute('href'),
    ];
  }, strFromU8(files['imsmanifest.xml']));
  expect(manifest).toEqual(['Q&A <1>', 'index.html']);

  await press(frame(), 'Start');
  await tapKeys(frame(), 'xyz');
  await press(frame(), 'Next word');
  const second = await wordOn(frame());
  await tapKeys(frame(), 'z');
  await sees(frame(), 'Miss.');
  await frame().goto('about:blank');
  expect((await kept()).core).toMatchObject({ lesson_status: 'incomplete', exit: 'suspend' });
  expect(await course.evaluate(() => [API.isTerminated(), errors])).toEqual([true, []]);

  await course.reload();
  await sees(frame(), 'You have done 1 of 3.');
  await press(frame(), 'Carry on');
  expect([await wordOn(frame()), await missesOn(frame())]).toEqual([second, 2]);
  for (const onward of ['Next word', 'See results']) {
    await tapKeys(frame(), [...new Set(await wordOn(frame()))].join(''));
    await press(frame(), onward);
  }
  await sees(frame(), 'Your score has gone to your course.');
  const { core, interactions } = await kept();
  expect(core).toMatchObject({
    lesson_status: 'completed',
    score: { raw: '67', min: '0', max: '100' },
  });
  expect(Object.values(interactions).map(({ result }) => result)).toEqual([
    'wrong',
    'correct',
    'correct',
  ]);
  expect(await course.evaluate(() => errors)).toEqual([]);
});

test('the whole game plays as one file, with hints and lists, and exports a page of its own', async () => {
  const site = await visit('#/lists');
  const page = await openFile(
    await downloaded(
      site,
      'Download the whole game as one file, to play with no internet',
      newFolder(),
    ),
  );
  await press(page, 'Play', 'Hint');
  await page.waitForSelector('.key.hinted');
  await press(page, 'Home');
  await page.getByRole('link', { name: /^Class lists/ }).click();
  await makeTheList(page);
  await page.locator('[type=file]').setInputFiles('test/fixtures/documents/table.docx');
  await page.getByRole('button', { name: 'Add these words' }).waitFor();
  await page.reload();
  const pupil = await openFile(await downloaded(page, 'Download as a web page', newFolder()));
  await press(pupil, 'Start');
  await doTheList(pupil);
  await sees(pupil, 'You won 3 of 3');
  await press(page, 'Get the class link');
  await sees(page, 'This game is a file');
  expect(new Set(page.requests.map((url) => url.split('#')[0])).size).toBe(1);
});

test('only a site that the host has named can show the game in a frame', async () => {
  const pages = {};
  const [school, stranger] = [await site(pages), await site(pages)];
  const server = await serve(
    COMMAND,
    ['--allow-embedding', `${school}/`, '--allow-embedding', 'https://b.example'],
    environment(),
  );
  onTestFinished(server.stop);
  const teacher = await visit(`${server.url}#/challenge`);
  await teacher.getByLabel('Secret word').fill('otter');
  await press(teacher, 'Make the link');
  await teacher.getByText(`Show it on ${school} or https://b.example`).click();
  pages['/'] = await teacher.getByLabel('Code for a frame').inputValue();
  pages['/usual'] = pages['/'].replace(server.url, siteUrl());

  const framed = async (address) => {
    const page = await teacher.context().browser().newPage();
    onTestFinished(() => page.close());
    await page.goto(address);
    return page.frames()[1];
  };
  const game = await framed(school);
  await tapKeys(game, 'oter');
  await sees(game, 'You win');
  for (const address of [stranger, `${school}/usual`])
    expect((await framed(address)).url()).toMatch(/^chrome-error:/);
  for (const origin of [
    '*',
    'school.example',
    'https://a.example/page',
    'https://a.example; script-src *',
  ])
    expect(hangman(['serve', '--allow-embedding', origin]).status).toBe(2);
});
