/** A list as a file that plays by itself: a web page, or a SCORM 1.2 package with that page in it. */
import { strToU8, zipSync } from 'fflate';
import player from '../../build/player.html?raw';
import { fnv1a } from '../learning/hash.js';
import { LINK, type LinkContent, MAX_LINK_ENTRIES } from './links.js';
import { pack } from './packing.js';

const MAX_PAGE_BYTES = 1_000_000;

/** Undefined if the list is too much. The page holds it as a link does: scrambled, and with no markup. */
export function exportList(
  content: LinkContent,
  extension: 'html' | 'zip',
  translations: readonly object[],
): Uint8Array<ArrayBuffer> | undefined {
  const list = content.entries.length <= MAX_LINK_ENTRIES && pack(LINK, content);
  if (!list) return undefined;
  const json = JSON.stringify(translations).replace(/[&']/g, (mark) => `&#${mark.charCodeAt(0)};`);
  const data = `data-list="${list}" data-translations='${json}'${extension === 'zip' ? ' data-scorm' : ''}`;
  const page = strToU8(player.replace('data-list=""', () => data));
  if (page.length >= MAX_PAGE_BYTES) return undefined;
  const manifest = manifestFor(`hangman-${fnv1a([list]).toString(36)}`, content.title ?? '');
  return new Uint8Array(
    extension === 'html'
      ? page
      : zipSync({ 'imsmanifest.xml': strToU8(manifest), 'index.html': page }),
  );
}

const asXml = (text: string): string =>
  text.replace(/[\ufffe\uffff]/g, '').replace(/[<>&]/g, (mark) => `&#${mark.charCodeAt(0)};`);

const manifestFor = (id: string, title: string): string => `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="${id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${asXml(title)}</title>
      <item identifier="list" identifierref="page">
        <title>${asXml(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;
