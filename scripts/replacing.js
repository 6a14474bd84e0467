/** Gives each module whose path matches other code. */
export const replacing = (...replacements) => ({
  name: 'replace-modules',
  enforce: 'pre',
  load: (id) => replacements.find(([path]) => path.test(id))?.[1],
});
