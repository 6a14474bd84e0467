const patterns = new Map<string, RegExp>();

/**
 * A pattern that uses `\p{…}`, built at first use. As literals, such patterns cost milliseconds
 * when the file is parsed, which a game in plain ASCII would pay for nothing.
 */
export function unicode(source: TemplateStringsArray, ...parts: string[]): RegExp {
  const text = String.raw(source, ...parts);
  const pattern = patterns.get(text) ?? new RegExp(text, 'u');
  patterns.set(text, pattern);
  return pattern;
}
