/** Gives each module whose path matches other code, which may be made from that path. */
export const replacing = (...replacements) => ({
  name: 'replace-modules',
  enforce: 'pre',
  load(path) {
    const code = replacements.find(([pattern]) => pattern.test(path))?.[1];
    return typeof code === 'function' ? code(path) : code;
  },
});
