const patterns = new Map<TemplateStringsArray | string, RegExp>();

/**
 * A pattern that uses `\p{…}`, built at first use. As literals, such patterns cost milliseconds
 * when the file is parsed, which a game in plain ASCII would pay for nothing.
 */
export function unicode(source: TemplateStringsArray, ...parts: string[]): RegExp {
  // A template with no parts is the same object at every call, which is quicker to look up.
  const key = parts.length === 0 ? source : String.raw(source, ...parts);
  let pattern = patterns.get(key);
  if (!pattern) {
    pattern = new RegExp(String.raw(source, ...parts), 'u');
    patterns.set(key, pattern);
  }
  return pattern;
}
