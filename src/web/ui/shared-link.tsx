/** A finished link, with its QR code. */
import { LINK_TEXT } from '../../messages/links.js';
import { SHARE_TEXT } from '../../messages/web-sharing.js';
import { isLocalHost } from '../../sharing/addresses.js';
import { type LinkContent, makeLink } from '../../sharing/links.js';
import { EASY_TO_SCAN, qrModules } from '../../sharing/qr.js';
import { publicAddress } from '../services/site.js';
import { Copyable } from './copy.js';
import { Warning } from './fields.js';
import { Loaded } from './loaded.js';
import { Page } from './page.js';

export function SharedLink({ content, back }: { content: LinkContent; back: string }) {
  return (
    <Loaded load={publicAddress}>
      {(base) => {
        const link = makeLink(base, content);
        return (
          <Page
            title={content.title ?? SHARE_TEXT.ready}
            class="page shared"
            back={{ label: SHARE_TEXT.back, to: back }}
          >
            {link ? <LinkCard link={link} /> : <Warning text={LINK_TEXT.tooMuchForLink} />}
          </Page>
        );
      }}
    </Loaded>
  );
}

function LinkCard({ link }: { link: string }) {
  const modules = qrModules(link);
  return (
    <>
      {modules && <QrCode modules={modules} />}
      <div class="card">
        <Copyable text={link} label={SHARE_TEXT.link} action={SHARE_TEXT.copy}>
          <a class="button" href={new URL(link).hash}>
            {SHARE_TEXT.open}
          </a>
        </Copyable>
        {isLocalHost(new URL(link).hostname) && <Warning text={LINK_TEXT.onlyHere} />}
        {link.length > EASY_TO_SCAN && (
          <Warning text={modules ? LINK_TEXT.denseQr : LINK_TEXT.tooMuchForQr} />
        )}
      </div>
    </>
  );
}

export function QrCode({ modules }: { modules: boolean[][] }) {
  const squares = modules.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      class="qr"
      role="img"
      aria-label={SHARE_TEXT.qr}
      viewBox={`0 0 ${modules.length} ${modules.length}`}
    >
      <path d={squares.join('')} />
    </svg>
  );
}
