// The import directions of docs/architecture.md.
const CORE = ['engine', 'words', 'solver', 'messages', 'play'];

const MAY_IMPORT = {
  engine: [],
  words: ['engine'],
  solver: ['engine'],
  messages: ['engine', 'words', 'solver'],
  play: ['engine', 'words', 'solver', 'messages'],
  server: CORE,
  web: CORE,
  terminal: [...CORE, 'server'],
};

const directions = Object.entries(MAY_IMPORT).map(([folder, allowed]) => ({
  name: `${folder}-imports`,
  from: { path: `^src/${folder}/` },
  to: { path: '^src/', pathNot: `^src/(${[folder, ...allowed].join('|')})/` },
}));

export default {
  forbidden: [
    ...directions,
    {
      name: 'engine-stands-alone',
      from: { path: '^src/engine/' },
      to: { pathNot: '^src/engine/' },
    },
    {
      name: 'core-runs-anywhere',
      from: { path: `^src/(${CORE.join('|')})/` },
      to: { dependencyTypes: ['core'] },
    },
    { name: 'no-cycles', from: {}, to: { circular: true } },
    { name: 'resolves', from: {}, to: { couldNotResolve: true } },
  ].map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
