import {
  control,
  exactly,
  pasteList,
  press,
  sharedLink,
  solve,
  tapKeys,
  words,
} from './actions.js';

/** Each has a length of its own, by which a test knows it. */
export const WEEK = ['because', 'otter', 'island'];

export async function wordOn(page) {
  await page.waitForSelector('.board.playing');
  const length = await page.locator('.tile').count();
  return WEEK.find((word) => word.length === length);
}

/** Plays the week's list, with three misses allowed, to its last screen. */
export async function doTheList(page, missed = []) {
  for (const [index] of WEEK.entries()) {
    const word = await wordOn(page);
    await tapKeys(page, missed.includes(word) ? 'xyz' : [...new Set(word)].join(''));
    await press(page, index < WEEK.length - 1 ? 'Next word' : 'See results');
  }
}

export async function makeTheList(page) {
  await press(page, 'New list');
  await page.getByLabel(exactly('Name')).fill('Week 12');
  await pasteList(page, 'because\notter - swims on its back\nisland');
  await page.getByLabel(words('Misses allowed')).selectOption('3');
}

export async function handIn(page, name) {
  await press(page, 'Hand in to your teacher');
  await page.getByLabel(words('Your name')).fill(name);
  await press(page, 'Make my hand-in');
  return page.getByLabel(words('Your hand-in')).inputValue();
}

/** Walks through the teacher's screens and a pupil's homework, and calls `look` with the name of each. */
export async function teacherTour(page, look) {
  const at = async (name, selector) => {
    await page.waitForSelector(selector);
    await look(name);
  };
  const go = (address) => page.evaluate((to) => location.assign(to), address);

  await go('#/book');
  await at('empty book', '.lead');
  await go('#/lists');
  await makeTheList(page);
  const list = page.url();

  await press(page, 'Play on the whiteboard', 'Add a team');
  await page.getByLabel(words('Time for each turn')).selectOption({ index: 4 });
  await at('whiteboard set-up', '.team');
  await press(page, 'Start', 'Pause');
  await tapKeys(page, 'ex');
  await at('whiteboard', '.key.miss');
  await press(page, 'Solve');
  await at('whiteboard answer', 'form .key');
  await press(page, 'Cancel');
  await solve(page, await wordOn(page));
  await at('whiteboard result', '.result');
  await press(page, 'Finish');
  await at('podium', '.podium');

  await go(list);
  await press(page, 'Set as homework');
  await page.getByLabel(words('Pupils, one on each line')).fill('Ann\nBob');
  await at('new homework', 'textarea');
  await press(page, 'Set it', 'Link and QR code for the class');
  await at('homework link', 'dialog .qr');
  const [results, homework] = [page.url(), await sharedLink(page)];
  await press(page, 'Close', 'Add or remove pupils');
  await at('register', '.register');
  await press(page, 'Close', 'Print the pupils’ codes');
  await at('codes', '.slips');
  const code = await page.locator('.slips b').first().innerText();

  await go(homework);
  await page.getByLabel(words('Your code')).fill('123');
  await press(page, 'Start');
  await at('homework door', '.warning:not(:empty)');
  await page.getByLabel(words('Your code')).fill(code);
  await press(page, 'Start');
  await at('homework start', '.exercise');
  await press(page, 'Start');
  await at('homework', '.keyboard');
  await doTheList(page, ['island']);
  await at('homework done', '.chips');
  await go(results);
  await at('homework results', '.hard-words');
  await press(page, 'Homework');
  await at('homework shelf', '.way');

  await go(list);
  await press(page, 'Play');
  await doTheList(page, ['otter']);
  await control(page, 'Hand in to your teacher').waitFor();
  await at('link done', '.chips');
  const link = await handIn(page, 'Anne');
  await at('hand-in', 'dialog .qr');
  await go(link);
  await page.getByLabel(words('Paste any number')).fill(`Bob ${link.slice(0, -9)}`);
  await press(page, 'Add to the class book');
  await at('hand-ins', '.receipts .refused');

  await press(page, 'Open the class book', 'Merge names');
  await page.getByLabel(words('This name')).selectOption('Anne');
  await page.getByLabel(words('is the same pupil as')).selectOption('Ann');
  await press(page, 'Merge');
  await at('names', '.shelf-item');
  await press(page, 'Class book');
  await at('class book', '.grades');
  await page.getByRole('link', { name: 'Ann', exact: true }).click();
  await at('pupil’s page', '.pupil-page');
  await go('#/backup');
  await at('backup', '[type=file]');
  await go('#/privacy');
  await at('privacy', '.facts');
}
