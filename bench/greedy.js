// The baseline: the letter that is in the most words that fit. It shares no code with the guesser.

const BY_FREQUENCY = [...'esiarntolcdugpmhbyfvkwzxqj'];

export const placesOf = (word, letter) =>
  [...word].map((each) => (each === letter ? 1 : 0)).join('');

function greedyLetter(fitting, tried) {
  const count = (letter) => fitting.reduce((sum, word) => sum + word.includes(letter), 0);
  const counts = BY_FREQUENCY.filter((letter) => !tried.includes(letter)).map((letter) => [
    letter,
    count(letter),
  ]);
  return counts.reduce((best, each) => (each[1] > best[1] ? each : best))[0];
}

function splitBy(words, letter) {
  const families = new Map();
  for (const word of words) {
    const places = placesOf(word, letter);
    if (!families.has(places)) families.set(places, []);
    families.get(places).push(word);
  }
  return families;
}

/** How many of the secrets, all of one length, are won. They are played together until they differ. */
export function greedyWins(secrets, fitting, missesLeft, tried = []) {
  if (missesLeft === 0) return 0;
  if ([...secrets[0]].every((letter) => tried.includes(letter))) return secrets.length;
  const letter = greedyLetter(fitting, tried);
  const left = splitBy(fitting, letter);
  let wins = 0;
  for (const [places, family] of splitBy(secrets, letter)) {
    wins += greedyWins(
      family,
      left.get(places) ?? [],
      missesLeft - (places.includes('1') ? 0 : 1),
      [...tried, letter],
    );
  }
  return wins;
}

/** The misses that a host forces. `answer` plays a letter and returns its places. */
export async function missesForced(words, answer) {
  let [fitting, misses] = [words, 0];
  for (const tried = []; fitting.length > 1; ) {
    tried.push(greedyLetter(fitting, tried));
    const places = await answer(tried.at(-1), fitting);
    fitting = splitBy(fitting, tried.at(-1)).get(places);
    if (!places.includes('1')) misses++;
  }
  return misses;
}

/** The misses on the worst of the words, which is the most that any host could force. */
export function mostMisses(words, tried = []) {
  if (words.length === 1) return 0;
  const letter = greedyLetter(words, tried);
  const outcomes = Array.from(
    splitBy(words, letter),
    ([places, family]) => (places.includes('1') ? 0 : 1) + mostMisses(family, [...tried, letter]),
  );
  return Math.max(...outcomes);
}

export const largestFamily = (letter, fitting) =>
  [...splitBy(fitting, letter)].sort(
    (a, b) => b[1].length - a[1].length || a[0].localeCompare(b[0]),
  )[0][0];
