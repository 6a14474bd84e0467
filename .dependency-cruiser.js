// The import directions of docs/architecture.md.
const ENGINE = ['languages', 'engine'];
const LEARNING = [...ENGINE, 'words', 'match', 'learning'];
const CORE = [...LEARNING, 'solver', 'sharing', 'rooms', 'teaching', 'i18n', 'present'];

const MAY_IMPORT = {
  languages: [],
  engine: ENGINE,
  words: ENGINE,
  solver: ENGINE,
  match: ENGINE,
  learning: LEARNING,
  sharing: LEARNING,
  rooms: [...ENGINE, 'match'],
  teaching: [...LEARNING, 'sharing', 'rooms'],
  i18n: [],
  present: CORE,
  library: LEARNING,
  server: [...ENGINE, 'match', 'rooms'],
  web: CORE,
  terminal: [...CORE, 'server'],
};

const MAY_IMPORT_IN_WEB = {
  browsers: [],
  worker: ['browsers'],
  services: [],
  storage: ['services'],
  ui: ['services', 'storage', 'styles'],
  features: ['services', 'storage', 'styles', 'ui'],
  exported: ['browsers', 'services', 'storage', 'styles', 'ui'],
};

// Protocol 1 carried sentences, so the one file that speaks it needs words.
const PROTOCOL_1 = '^src/server/rooms/protocol-1';

const directions = (root, table) =>
  Object.entries(table).map(([folder, allowed]) => ({
    name: `${folder}-imports`,
    from: { path: `^${root}/${folder}/`, pathNot: PROTOCOL_1 },
    to: { path: `^${root}/`, pathNot: `^${root}/(${[folder, ...allowed].join('|')})/` },
  }));

export default {
  forbidden: [
    ...directions('src', MAY_IMPORT),
    ...directions('src/web', MAY_IMPORT_IN_WEB),
    {
      name: 'features-stand-apart',
      from: { path: '^src/web/features/([^/]+)/' },
      to: { path: '^src/web/features/', pathNot: '^src/web/features/$1/' },
    },
    {
      name: 'present-takes-only-types',
      from: { path: '^src/present/' },
      to: { path: '^src/(rooms|solver)/', dependencyTypesNot: ['type-only'] },
    },
    {
      name: 'engine-needs-no-package',
      from: { path: `^src/(${ENGINE.join('|')})/` },
      to: { pathNot: '^src/' },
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
    doNotFollow: { path: 'node_modules|^src/i18n/text/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
