/** Turns a pupil's results into a link and a QR code for the teacher. */
import { useState } from 'preact/hooks';
import { cleanText } from '../../engine/text.js';
import { pupilText } from '../../i18n/text/pupil.js';
import { isName, MAX_NAME_LENGTH } from '../../match/names.js';
import { type HandIn, makeHandIn } from '../../sharing/hand-in.js';
import { qrModules } from '../../sharing/qr.js';
import { Submit } from './button.js';
import { Copyable } from './copy.js';
import { Form, TextField, Warning } from './fields.js';
import { QrCode } from './qr-code.js';

interface Props {
  readonly base: string;
  readonly results: Omit<HandIn, 'pupil'>;
  readonly usualName?: string | undefined;
}

export function HandInForm({ base, results, usualName = '' }: Props) {
  const [typed, setTyped] = useState(usualName);
  const [pupil, setPupil] = useState<string>();

  if (pupil === undefined || !isName(pupil))
    return (
      <Form onSubmit={() => setPupil(cleanText(typed))}>
        <TextField
          label={pupilText.name()}
          value={typed}
          onChange={setTyped}
          maxLength={100}
          focus
        />
        <Warning text={pupil === undefined ? '' : pupilText.badName({ max: MAX_NAME_LENGTH })} />
        <Submit>{pupilText.make()}</Submit>
      </Form>
    );
  const link = makeHandIn(base, { ...results, pupil });
  const modules = qrModules(link);
  return (
    <>
      <p role="status">{pupilText.send({ name: pupil, hasQr: modules !== undefined })}</p>
      {modules && <QrCode modules={modules} />}
      <Copyable text={link} label={pupilText.yours()} action={pupilText.copy()} />
    </>
  );
}
