// A class book as it would be after some weeks, made up from a seed.

const NAMES =
  'Ada Ben Cara Dev Ella Finn Gita Hugo Isla Jon Kofi Lena Mia Noor Omar Pia Quinn Ravi Sara Tom Uma Vik Wren Xin Yara Zak Amir Bea Cleo Dan Eva Femi Gus Hana Ivo'.split(
    ' ',
  );
const WORDS = `because friend people school beautiful different important necessary separate special
  surprise through address answer believe bicycle breath build calendar caught centre century
  certain circle complete decide describe difficult early earth eighth enough exercise famous
  favourite forward fruit grammar guard guide heard heart height history imagine island knowledge`.split(
  /\s+/,
);
const WEEK_MS = 7 * 86_400_000;
const FIRST_MONDAY = Date.UTC(2026, 0, 5, 12);

/** The keys and values of its works. */
export function termOf(pupils, weeks, words = 20) {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  return Array.from({ length: weeks }).flatMap((_, week) =>
    NAMES.slice(0, pupils).map((pupil, place) => {
      const at = FIRST_MONDAY + week * WEEK_MS;
      const skill = 0.5 + (0.3 * week) / weeks + 0.04 * (place % 5);
      const marks = Array.from({ length: words }, (_, index) => ({
        text: WORDS[(week * 7 + index) % WORDS.length],
        won: random() < skill + 0.1,
        misses: Number(random() > skill + 0.2),
        hinted: false,
      }));
      const work = {
        source: 'homework',
        pupil,
        title: `Week ${week + 1}`,
        lang: 'en',
        game: 'spell',
        at,
        marks,
      };
      return [
        `default/book/works/term-${week}-${place}/`,
        { ...work, week: new Date(at).toJSON().slice(0, 10) },
      ];
    }),
  );
}

/** The page must have opened the game once. */
export const storeValues = (page, entries) =>
  page.evaluate(async (json) => {
    const request = indexedDB.open('hangman');
    await new Promise((resolve) => request.addEventListener('success', resolve));
    const transaction = request.result.transaction('values', 'readwrite');
    for (const [key, value] of JSON.parse(json)) transaction.objectStore('values').put(value, key);
    await new Promise((resolve) => transaction.addEventListener('complete', resolve));
    request.result.close();
  }, JSON.stringify(entries));
