/** The teacher's own link. It leads to the results, and to the pupils' codes. */
import { useLayoutEffect } from 'preact/hooks';
import { homeworkText } from '../../../i18n/text/homework.js';
import { pupilText } from '../../../i18n/text/pupil.js';
import { explainInHomework } from '../../../present/homework.js';
import { publicAddress } from '../../services/site.js';
import { forgetHomework, keepReport, loadHomework } from '../../storage/homework.js';
import { Button } from '../../ui/button.js';
import { LinkStatus } from '../../ui/link-status.js';
import { Loaded } from '../../ui/loaded.js';
import { Notice, Page } from '../../ui/page.js';
import { useRoom } from '../../ui/play/use-room.js';
import { Results } from './results.js';
import { Slips } from './slips.js';

interface Props {
  readonly code: string;
  readonly page: 'results' | 'codes';
}

/** `given` is the token, where the address has it. */
export const TeachersHomework = ({ given, ...props }: Props & { given: string | undefined }) => (
  <Loaded load={() => Promise.all([loadHomework(), publicAddress()])}>
    {([all, base]) => {
      const token = given ?? all.find(({ code }) => code === props.code)?.token;
      return token ? (
        <Entered {...props} token={token} base={base} />
      ) : (
        <Notice title={pupilText.homework()} text={homeworkText.needLink()} />
      );
    }}
  </Loaded>
);

function Entered({ code, page, token, base }: Props & { token: string; base: string }) {
  const { client, play } = useRoom({ code, token, unsent: [] });
  const { connection } = client;
  const { fault, homework } = connection;
  const settings = play?.screen.view.settings;
  const report = homework?.report;

  useLayoutEffect(() => {
    if (!settings || !report) return;
    keepReport(code, token, settings, homework);
    // The address bar may be on a projector.
    history.replaceState(history.state, '', `#/homework/${code}/${page}`);
  }, [report]);

  const forget = () => forgetHomework(code).then(() => location.replace('#/homework'));
  if (fault?.code === 'no-room')
    return (
      <Notice title={pupilText.homework()} text={homeworkText.gone()}>
        <Button primary onClick={forget}>
          {homeworkText.forget()}
        </Button>
      </Notice>
    );
  if (fault || (homework && !report)) {
    const isWrongLink = !fault || ['no-pupil', 'invalid'].includes(fault.code);
    return (
      <Notice
        title={pupilText.homework()}
        text={isWrongLink ? homeworkText.needLink() : explainInHomework(fault)}
      />
    );
  }

  const link = `${base}#/homework/${code}`;
  const title = settings?.title || pupilText.homework();
  const back =
    page === 'codes'
      ? { label: title, to: `#/homework/${code}/results` }
      : { label: pupilText.homework(), to: '#/homework' };
  return (
    <Page
      title={page === 'codes' ? homeworkText.codes() : title}
      class={page === 'codes' ? 'page paper' : 'page wide'}
      back={back}
    >
      <LinkStatus connection={connection} />
      {settings && report && page === 'codes' && (
        <Slips base={base} code={code} title={title} due={homework.due} pupils={report.pupils} />
      )}
      {settings && report && page === 'results' && (
        <Results
          client={client}
          settings={settings}
          due={homework.due}
          report={report}
          code={code}
          link={link}
          token={token}
          onDeleted={forget}
        />
      )}
    </Page>
  );
}
