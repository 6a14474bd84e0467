/** How to join, on the projector. */
import { LINK_TEXT } from '../../../messages/links.js';
import { HOST_TEXT } from '../../../messages/rooms.js';
import { SHARE_TEXT } from '../../../messages/web-sharing.js';
import type { RoomRules } from '../../../play/rooms/protocol.js';
import { isLocalHost } from '../../../sharing/addresses.js';
import { qrModules } from '../../../sharing/qr.js';
import { publicAddress } from '../../services/site.js';
import { Warning } from '../../ui/fields.js';
import { Loaded } from '../../ui/loaded.js';
import { QrCode } from '../../ui/shared-link.js';

export const Invitation = ({ code, rules }: { code: string; rules: RoomRules }) => (
  <Loaded load={publicAddress} quiet>
    {(base) => {
      const link = `${base}#/room/${code}`;
      return (
        <>
          <p class="quiet">
            {HOST_TEXT.summary(HOST_TEXT.modes[rules.mode], rules.title, rules.rounds)}
          </p>
          <p class="code">{code}</p>
          <QrCode modules={qrModules(link) ?? []} />
          <p>{HOST_TEXT.joinAt(base)}</p>
          <input
            type="text"
            readOnly
            aria-label={SHARE_TEXT.link}
            value={link}
            onFocus={(event) => event.currentTarget.select()}
          />
          {isLocalHost(new URL(base).hostname) && <Warning text={LINK_TEXT.onlyHere} />}
        </>
      );
    }}
  </Loaded>
);

export const LateInvitation = ({ code }: { code: string }) => (
  <Loaded load={publicAddress} quiet>
    {(base) => <p class="quiet">{HOST_TEXT.joinLate(base, code)}</p>}
  </Loaded>
);
