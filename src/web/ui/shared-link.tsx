/** A finished link, with its QR code. */

import { appText } from '../../i18n/text/app.js';
import { linkText } from '../../i18n/text/link.js';
import { isLocalHost } from '../../sharing/addresses.js';
import { type LinkContent, makeLink } from '../../sharing/links.js';
import { EASY_TO_SCAN, qrModules } from '../../sharing/qr.js';
import { publicAddress } from '../services/site.js';
import { Copyable } from './copy.js';
import { Warning } from './fields.js';
import { Loaded } from './loaded.js';
import { Page } from './page.js';
import '../styles/shared-link.css';

export function SharedLink({ content, back }: { content: LinkContent; back: string }) {
  return (
    <Loaded load={publicAddress}>
      {(base) => {
        const link = makeLink(base, content);
        return (
          <Page
            title={content.title ?? linkText.ready()}
            class="page shared"
            back={{ label: appText.back(), to: back }}
          >
            {link ? <LinkCard link={link} /> : <Warning text={linkText.tooMuchForLink()} />}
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
        <Copyable text={link} label={linkText.link()} action={linkText.copy()}>
          <a class="button" href={new URL(link).hash}>
            {linkText.open()}
          </a>
        </Copyable>
        {isLocalHost(new URL(link).hostname) && <Warning text={linkText.onlyHere()} />}
        {link.length > EASY_TO_SCAN && (
          <Warning text={modules ? linkText.denseQr() : linkText.tooMuchForQr()} />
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
      aria-label={linkText.qr()}
      viewBox={`0 0 ${modules.length} ${modules.length}`}
    >
      <path d={squares.join('')} />
    </svg>
  );
}
