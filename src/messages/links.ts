/** What is said about links and the server, in the terminal and in the browser. */

export const LINK_FAULTS = {
  'cut-off': 'This link is cut off or has been changed. Ask for it again, and copy all of it.',
  'too-long': 'This link is too long to open. Ask for one with fewer words.',
  newer:
    'This link was made by a newer version of Hangman. Reload the page while online, and try again.',
  unplayable: 'This link holds a game that cannot be played here. Ask for a new one.',
};

export const LINK_TEXT = {
  onlyHere:
    'This link points at localhost, so it opens only on this computer. To share it, start the game again with --classroom, or put it on a web host.',
  tooMuchForQr: 'This is too much for a QR code, so share the link itself.',
  denseQr: 'This QR code is dense. Show it large, or share the link itself.',
  tooMuchForLink: 'This is too much for one link. Shorten the clues, or split the list in two.',
  clueTooLong: (max: number) => `The clue is too long. Type at most ${max} characters.`,
  badBase: (base: string) =>
    `--base must be an address that starts with http:// or https://, not "${base}".`,
  askSecret: 'Type the secret word or phrase. Tab peeks.',
};

export const SERVE_TEXT = {
  playAt: (address: string) => `Play Hangman at ${address}`,
  classroomAt: (address: string) => `Devices on this network can play at ${address}`,
  otherAddresses: (addresses: readonly string[]) =>
    `If they can't reach it, try again with --host ${addresses.join(' or --host ')}.`,
  howToStop: 'Press Ctrl-C to stop.',
  noNetwork: 'This computer is not on a network, so --classroom has no address to share.',
  notShareable: (host: string) =>
    `--classroom needs an address that other devices can reach, not ${host}.`,
  cannotListen(code: string, host: string, port: number): string {
    if (code === 'EADDRINUSE') return `Port ${port} is already in use. Choose another with --port.`;
    if (code === 'EACCES')
      return `You may not use port ${port}. Choose one above 1023 with --port.`;
    return `Can't listen on ${host}: it is not an address of this computer (${code}).`;
  },
};
