export type WeightedWords = readonly (readonly [word: string, weight: number])[];

/** Each section of a dictionary's file starts with a line such as `# weight 5`. */
export const weightedWords = (source: string): WeightedWords =>
  source
    .split('# weight ')
    .slice(1)
    .flatMap((section) => {
      const [weight, ...words] = section.trim().split('\n');
      return words.map((word) => [word, Number(weight)] as const);
    });
