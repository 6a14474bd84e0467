import { DAY_MS } from '../../../learning/daily.js';
import { keepReport, loadHomework } from '../../storage/homework.js';

const DAYS_AFTER_DUE = 14;
/** Fewer than the wrong codes that the server allows, because each may have been deleted. */
const MOST = 8;

/** Brings in what pupils have done of recent homework. False if there was none to ask about. */
export async function fetchHomework(): Promise<boolean> {
  const recent = (await loadHomework())
    .filter(({ due }) => Date.now() < Date.parse(due) + DAYS_AFTER_DUE * DAY_MS)
    .slice(0, MOST);
  if (recent.length === 0) return false;
  const { lookInto } = await import('../../../rooms/socket.js');
  const replies = await lookInto(
    location.href,
    recent.map(({ code, token }) => ({ code, token })),
  );
  for (const [index, { code, token }] of recent.entries()) {
    const reply = replies[index];
    const update = reply?.ok ? reply.update : undefined;
    if (update?.homework) await keepReport(code, token, update.view.settings, update.homework);
  }
  return true;
}
