// Whoever reads the log may go, and the class must play on.
process.stderr.on('error', () => {});

/** One JSON object a line. Callers pass no names, words, tokens or codes that can be entered. */
export function log(
  level: 'info' | 'error',
  event: string,
  fields: Record<string, string | number> = {},
): void {
  process.stderr.write(
    `${JSON.stringify({ time: new Date().toISOString(), level, event, ...fields })}\n`,
  );
}
