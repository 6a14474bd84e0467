/** A finished link, with its QR code. */

import { listed } from '../../i18n/intl.js';
import { appText } from '../../i18n/text/app.js';
import { gameText } from '../../i18n/text/game.js';
import { linkText } from '../../i18n/text/link.js';
import { isLocalHost } from '../../sharing/addresses.js';
import { type LinkContent, makeLink } from '../../sharing/links.js';
import { EASY_TO_SCAN, qrModules } from '../../sharing/qr.js';
import { askSite, publicAddress } from '../services/site.js';
import { Copyable } from './copy.js';
import { Warning } from './fields.js';
import { Loaded } from './loaded.js';
import { Page } from './page.js';
import { QrCode } from './qr-code.js';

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

export function LinkCard({ link }: { link: string }) {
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
        <Reach link={link} />
        {link.length > EASY_TO_SCAN && (
          <Warning text={modules ? linkText.denseQr() : linkText.tooMuchForQr()} />
        )}
        <Embedding link={link} />
      </div>
    </>
  );
}

/** Warns of a link that other devices can't open. */
export function Reach({ link }: { link: string }) {
  const { protocol, hostname } = new URL(link);
  if (protocol === 'file:') return <Warning text={linkText.onlyThisFile()} />;
  return isLocalHost(hostname) ? <Warning text={linkText.onlyHere()} /> : null;
}

/** The code that shows the link in a frame, if the server lets any site do so. */
const Embedding = ({ link }: { link: string }) => (
  <Loaded load={askSite} quiet>
    {({ embedders = [] }) =>
      embedders.length > 0 && (
        <details>
          <summary>{linkText.embed({ sites: listed(embedders, 'or') })}</summary>
          <Copyable
            text={`<iframe src="${link}" title="${gameText.name()}" width="100%" height="640" style="border:0" allow="fullscreen; clipboard-write"></iframe>`}
            label={linkText.snippet()}
            action={linkText.copySnippet()}
          />
        </details>
      )
    }
  </Loaded>
);
