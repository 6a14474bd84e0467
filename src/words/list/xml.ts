import sax from 'sax';
import { ListError } from './types.js';

export interface Element {
  /** Without any namespace prefix. */
  readonly name: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly parent: Element | undefined;
  readonly line: number;
  /** Its own text, without its children's. */
  text: string;
}

/** Reports each element as it closes. No tree is built, and no outside entity is fetched. */
export function eachElement(xml: string, onClose: (element: Element) => void): void {
  const parser = sax.parser(true);
  let open: Element | undefined;
  const addText = (text: string): void => {
    if (open) open.text += text;
  };
  parser.onopentag = ({ name, attributes }) => {
    open = {
      name: name.slice(name.indexOf(':') + 1),
      attributes: attributes as Record<string, string>,
      parent: open,
      line: parser.line + 1,
      text: '',
    };
  };
  parser.ontext = addText;
  parser.oncdata = addText;
  parser.onclosetag = () => {
    if (open) onClose(open);
    open = open?.parent;
  };
  parser.onerror = () => {
    throw new ListError('damaged');
  };
  parser.write(xml).close();
}
