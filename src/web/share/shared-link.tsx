/** A finished link, with its QR code. */
import { LINK_TEXT } from '../../messages/links.js';
import { SHARE_TEXT } from '../../messages/web-sharing.js';
import { isLocalHost, type LinkContent, makeLink } from '../../play/links.js';
import { EASY_TO_SCAN, qrModules } from '../../play/qr.js';
import { Copyable } from '../ui/copy.js';
import { Warning } from '../ui/fields.js';
import { Loaded } from '../ui/loaded.js';
import { Page } from '../ui/page.js';

const SITE_TIMEOUT_MS = 3000;

/** A classroom server names the address that other devices use, though the teacher is at localhost. */
async function publicAddress(): Promise<string> {
  const here = location.origin + location.pathname;
  if (!isLocalHost(location.hostname)) return here;
  try {
    const response = await fetch('./site.json', {
      cache: 'no-store',
      signal: AbortSignal.timeout(SITE_TIMEOUT_MS),
    });
    const site: { address?: string } = await response.json();
    return site.address ?? here;
  } catch {
    return here;
  }
}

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

function QrCode({ modules }: { modules: boolean[][] }) {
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
