/** How to join, on the projector. */
import { hostText } from '../../../i18n/text/host.js';
import { linkText } from '../../../i18n/text/link.js';
import type { Settings } from '../../../match/settings.js';
import { isLocalHost } from '../../../sharing/addresses.js';
import { qrModules } from '../../../sharing/qr.js';
import { publicAddress } from '../../services/site.js';
import { Warning } from '../../ui/fields.js';
import { Loaded } from '../../ui/loaded.js';
import { QrCode } from '../../ui/qr-code.js';

export const Invitation = ({ code, settings }: { code: string; settings: Settings }) => (
  <Loaded load={publicAddress} quiet>
    {(base) => {
      const link = `${base}#/room/${code}`;
      return (
        <>
          <p class="quiet">
            {[
              hostText.format(settings),
              settings.title,
              settings.eachSetsOne
                ? hostText.eachSetsOne()
                : hostText.roundCount({ rounds: settings.rounds ?? 0 }),
            ]
              .filter(Boolean)
              .join(' · ')}
          </p>
          <p class="code">{code}</p>
          <QrCode modules={qrModules(link) ?? []} />
          <p>{hostText.joinAt({ address: base })}</p>
          <input
            type="text"
            readOnly
            aria-label={linkText.link()}
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
          {isLocalHost(new URL(base).hostname) && <Warning text={linkText.onlyHere()} />}
        </>
      );
    }}
  </Loaded>
);

export const LateInvitation = ({ code }: { code: string }) => (
  <Loaded load={publicAddress} quiet>
    {(base) => <p class="quiet">{hostText.joinLate({ address: base, code })}</p>}
  </Loaded>
);
