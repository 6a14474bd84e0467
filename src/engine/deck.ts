/** Returns a number from 0 up to, but not including, 1, as `Math.random` does. */
export type Random = () => number;

/** Deals for ever: every card comes once before any comes again, and never twice running. */
export function* deal<Card>(cards: readonly Card[], random: Random): Generator<Card, never> {
  if (cards.length === 0) throw new RangeError('A deck needs at least one card.');
  const deck = [...cards];
  // Shuffling one card at a time makes the first deal from a long list immediate.
  for (let dealt = 0; ; dealt++) {
    const next = dealt % deck.length;
    const holdBackLast = next === 0 && dealt > 0 && deck.length > 1;
    const picked = next + Math.floor(random() * (deck.length - next - (holdBackLast ? 1 : 0)));
    const card = deck[picked] as Card;
    deck[picked] = deck[next] as Card;
    deck[next] = card;
    yield card;
  }
}

export function shuffled<Card>(cards: readonly Card[], random: Random): Card[] {
  const deck = deal(cards, random);
  return cards.map(() => deck.next().value);
}
