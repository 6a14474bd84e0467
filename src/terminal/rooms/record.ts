import { lineText } from '../../i18n/text/line.js';
import { recordInRoom } from '../../learning/room-record.js';
import type { Table } from '../../match/table.js';
import { openHistory } from '../files/history.js';
import { warn } from '../io/output.js';

/** Adds each round that ends from now on to the history. One that had ended before may be there already. */
export function recordRounds(table: Table<unknown>, folder: string): void {
  const history = openHistory(folder, (path, cause) => warn(lineText.notKept({ path, cause })));
  const { onChange } = table;
  let recorded = table.state.view.outcome ? table.state.view.roundId : 0;
  table.onChange = () => {
    const { view } = table.state;
    const record = view.roundId !== recorded && recordInRoom(view, history.profile, Date.now());
    if (record) {
      recorded = view.roundId;
      history.append(record);
    }
    onChange();
  };
}
