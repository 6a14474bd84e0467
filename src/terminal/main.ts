import { usageText } from '../i18n/text/usage.js';
import { runCommand } from './cli/run.js';
import { Failure } from './io/failure.js';
import { warn } from './io/output.js';

runCommand(process.argv.slice(2)).catch((error: unknown) => {
  if (!(error instanceof Failure)) throw error;
  warn(usageText.error({ message: error.message }));
  if (error.advice) warn(error.advice);
  process.exitCode = error.status;
});
