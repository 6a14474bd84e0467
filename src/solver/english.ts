/** The English dictionary. Load this only when it is needed: it is a third of a megabyte. */
import source from '../../dictionary/english.txt?raw';

/** Each section of the file starts with a line such as `# weight 5`. */
export const ENGLISH: readonly (readonly [word: string, weight: number])[] = source
  .split('# weight ')
  .slice(1)
  .flatMap((section) => {
    const [weight, ...words] = section.trim().split('\n');
    return words.map((word) => [word, Number(weight)] as const);
  });
