/** A slip for each pupil, to print and cut out. Its QR code needs no typing. */
import { classText } from '../../../i18n/text/class.js';
import { homeworkText } from '../../../i18n/text/homework.js';
import { pupilText } from '../../../i18n/text/pupil.js';
import { dueDay } from '../../../present/homework.js';
import type { Pupil } from '../../../rooms/protocol.js';
import { qrModules } from '../../../sharing/qr.js';
import { Button } from '../../ui/button.js';
import { QrCode } from '../../ui/qr-code.js';
import { Reach } from '../../ui/shared-link.js';
import { spaced } from './codes.js';

interface Props {
  readonly base: string;
  readonly code: string;
  readonly title: string;
  readonly due: string;
  readonly pupils: readonly Pupil[];
}

export const Slips = ({ base, code, title, due, pupils }: Props) => (
  <>
    <Button primary onClick={() => print()}>
      {classText.print()}
    </Button>
    <div class="unprinted">
      <Reach link={base} />
    </div>
    <ul class="slips">
      {pupils.map((pupil) => (
        <li key={pupil.code}>
          <QrCode modules={qrModules(`${base}#/homework/${code}/${pupil.code}`) ?? []} />
          <div>
            <h2 dir="auto">{pupil.name}</h2>
            <p>
              <bdi>{title}</bdi> · {pupilText.dueOn({ day: dueDay(due) })}
            </p>
            <p>
              {homeworkText.howToEnter({ address: base.replace(/^https:\/\/|\/$/g, ''), code })}
            </p>
            <p>
              {pupilText.yourCode()} <b dir="ltr">{spaced(pupil.code)}</b>
            </p>
          </div>
        </li>
      ))}
    </ul>
  </>
);
