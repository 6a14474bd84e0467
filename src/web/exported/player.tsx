import { useState } from 'preact/hooks';
import { MAX_SEED } from '../../engine/random.js';
import { exerciseText } from '../../i18n/text/exercise.js';
import { pupilText } from '../../i18n/text/pupil.js';
import { resultText } from '../../i18n/text/result.js';
import { queueDealer } from '../../match/dealers.js';
import { LocalTable } from '../../match/local-table.js';
import { ownMarks } from '../../match/marks.js';
import { TableController } from '../../present/controller.js';
import { explainRefusal } from '../../present/refusals.js';
import type { LinkContent } from '../../sharing/links.js';
import {
  firstPlace,
  matchAt,
  type Place,
  placeAfter,
  readPlace,
  writePlace,
} from '../../sharing/place.js';
import { Button } from '../ui/button.js';
import { Dialog } from '../ui/dialog.js';
import { Warning } from '../ui/fields.js';
import { HandInForm } from '../ui/hand-in.js';
import { Exercise, hasBegun } from '../ui/play/exercise.js';
import { useScreen } from '../ui/play/use-screen.js';
import type { Keeper } from './keeper.js';

interface Props {
  readonly content: LinkContent;
  /** A hash of the list. */
  readonly id: number;
  readonly keeper: Keeper;
  /** Whether it was made for a course, and has been opened outside one. */
  readonly lacksCourse: boolean;
}

const NO_COMPUTER = { hint: async () => null, dodge: async () => null };

/** One go at the list, which saves every step. */
function startGo(from: Place, { content, keeper }: Props) {
  const { change, queue } = matchAt(from, content);
  const table = new LocalTable(change, {
    dealer: queueDealer(queue),
    opponent: NO_COMPUTER,
    now: Date.now,
    onStep(action, stepped) {
      const before = go.place;
      go.place = placeAfter(before, action, stepped);
      keeper.save(writePlace(go.place));
      if (go.place.done !== before.done)
        keeper.report?.(ownMarks(stepped.match.played), queue.length);
    },
  });
  const go = {
    table,
    place: from,
    controller: new TableController(table, NO_COMPUTER, explainRefusal),
  };
  return go;
}

export function Player(props: Props) {
  const { content, id, keeper, lacksCourse } = props;
  const afresh = (): Place => firstPlace(id, Math.floor(Math.random() * MAX_SEED));
  const [go, setGo] = useState(() => startGo(readPlace(keeper.load(), id) ?? afresh(), props));
  const play = useScreen(go.controller);

  function restart(): void {
    const place = afresh();
    keeper.save(writePlace(place));
    setGo(startGo(place, props));
  }

  const { title = '', lang, game } = content;
  const again = <Button onClick={restart}>{resultText.startAgain()}</Button>;
  return (
    <Exercise
      key={go.place.seed}
      {...play}
      hasHome={false}
      atStart={
        <>
          {lacksCourse && <Warning text={exerciseText.notReported()} />}
          {hasBegun(play.screen) && again}
        </>
      }
      atEnd={
        <>
          {keeper.report ? (
            <p>{exerciseText.reported()}</p>
          ) : (
            <Dialog title={pupilText.handIn()} primary>
              <HandInForm
                base=""
                results={{
                  title,
                  lang,
                  game,
                  at: go.place.at,
                  marks: ownMarks(go.table.match.played),
                }}
              />
            </Dialog>
          )}
          {again}
        </>
      }
    />
  );
}
