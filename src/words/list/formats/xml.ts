import { Parser } from 'htmlparser2';
import { ListError, MAX_DEPTH } from '../limits.js';

export type Attributes = Readonly<Record<string, string>>;

/** Names have no namespace prefix. `path` ends with the element that is open. */
interface Visitor {
  open?(name: string, attributes: Attributes, offset: number): void;
  text?(text: string, path: readonly string[]): void;
  close?(name: string): void;
}

const localName = (name: string): string => name.slice(name.indexOf(':') + 1);

export const attribute = (attributes: Attributes, name: string): string | undefined => {
  for (const key in attributes) if (localName(key) === name) return attributes[key];
  return undefined;
};

/** No tree is built, and no entity that the file defines is expanded or fetched. */
export function walkXml(xml: string, { open, text, close }: Visitor, isHtml = false): void {
  const path: string[] = [];
  const parser: Parser = new Parser(
    {
      onopentag(name, attributes) {
        if (path.push(localName(name)) > MAX_DEPTH) throw new ListError('too-deep');
        open?.(path[path.length - 1] ?? '', attributes, parser.startIndex);
      },
      ontext: (part) => text?.(part, path),
      onclosetag() {
        const name = path.pop() ?? '';
        close?.(name);
      },
    },
    { xmlMode: !isHtml },
  );
  parser.write(xml);
  if (isHtml) parser.end();
  else if (path.length > 0) throw new ListError('damaged');
}
