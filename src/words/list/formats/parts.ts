/** The parts of an Office package, and the relationships that lead from one to another. */
import { ListError } from '../limits.js';
import { walkXml } from './xml.js';

/** By path in small letters, because the format ignores case. One that isn't XML is empty. */
export type Parts = ReadonlyMap<string, string>;

export function partAt(parts: Parts, path: string): string {
  const part = parts.get(path);
  if (part === undefined) throw new ListError('damaged');
  return part;
}

/** The package's own are those of the path ''. */
export function relationsOf(
  parts: Parts,
  path: string,
): { id: string; type: string; path: string }[] {
  const relations: ReturnType<typeof relationsOf> = [];
  walkXml(parts.get(path.replace(/[^/]*$/, '_rels/$&.rels')) ?? '', {
    open(_, { Id = '', Type = '', Target, TargetMode }) {
      if (!Target || TargetMode === 'External') return;
      relations.push({
        id: Id,
        type: Type.slice(Type.lastIndexOf('/') + 1),
        path: resolve(Target, path),
      });
    },
  });
  return relations;
}

function resolve(target: string, from: string): string {
  try {
    const { pathname } = new URL(target, `file:///${from}`);
    return decodeURIComponent(pathname).slice(1).toLowerCase();
  } catch {
    throw new ListError('damaged');
  }
}
