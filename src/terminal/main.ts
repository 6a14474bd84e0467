import { USAGE_TEXT } from '../messages/usage.js';
import { runCommand } from './cli/run.js';
import { Failure, WRONG_USAGE } from './io/failure.js';
import { warn } from './io/output.js';

runCommand(process.argv.slice(2)).catch((error: unknown) => {
  if (!(error instanceof Failure)) throw error;
  warn(`hangman: ${error.message}`);
  if (error.status === WRONG_USAGE) warn(USAGE_TEXT.seeHelp);
  process.exitCode = error.status;
});
