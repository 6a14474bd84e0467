/** Whether only the computer that made a link could open it. */
export const isLocalHost = (hostname: string): boolean =>
  /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])$/i.test(hostname);

/**
 * What follows the `#` of one of our addresses. Mail and chat programs add punctuation and
 * parameters of their own to the end of a link, and some write its `#` as `%23`.
 */
export function fragmentOf(address: string): string {
  const [, fragment = ''] =
    /#([\w./-]*)/.exec(address.includes('#') ? address : address.replace('%23', '#')) ?? [];
  return fragment.replace(/\.{1,3}$/, '');
}
