// Shows a page in other languages, and finds text that doesn't fit.

/** As if the device's language had changed. It waits until the page has followed. */
export async function switchDeviceTo(page, code) {
  await page.evaluate((tag) => {
    for (const [name, value] of Object.entries({ language: tag, languages: [tag] }))
      Object.defineProperty(navigator, name, { value, configurable: true });
    dispatchEvent(new Event('languagechange'));
  }, code);
  await page.waitForSelector(`html[lang="${code}"]`, { state: 'attached' });
}

/** The texts that leave the window or the box that they are in, and the words that a line's end splits. */
export const cutOffTexts = (page) =>
  page.evaluate(() => {
    const walker = document.createTreeWalker(document.getElementById('app'), NodeFilter.SHOW_TEXT);
    const range = document.createRange();
    const cut = [];
    const isOnlyHeard = (element) =>
      element &&
      (getComputedStyle(element).clipPath !== 'none' || isOnlyHeard(element.parentElement));
    // Thai and Japanese have no spaces to keep to, but a word in katakana is one word.
    const WORD =
      /[\p{sc=Katakana}ー]+|(?:(?![\p{sc=Thai}\p{scx=Han}\p{scx=Hiragana}])[\p{L}\p{M}])+/gu;
    const splitWords = (node) =>
      [...node.nodeValue.matchAll(WORD)].flatMap(({ 0: word, index }) => {
        range.setStart(node, index);
        range.setEnd(node, index + word.length);
        const tops = [...range.getClientRects()]
          .filter(({ width }) => width > 1)
          .map(({ top }) => top);
        return tops.at(-1) - tops[0] > 5 ? [word] : [];
      });
    while (walker.nextNode()) {
      const { parentElement: element, nodeValue: text } = walker.currentNode;
      const isExempt = element.closest('.unseen, option, textarea, svg, .scrolls, .sheet, table');
      if (isExempt || isOnlyHeard(element) || !text.trim() || !element.checkVisibility()) continue;
      range.selectNode(walker.currentNode);
      const own = range.getBoundingClientRect();
      const holder = element.closest(
        'h1, .button, .way, .cover, .radio, .key, .card, .puzzle, dialog',
      );
      const box = (holder ?? document.documentElement).getBoundingClientRect();
      const spills =
        own.left < box.left - 1 || own.right > box.right + 1 || own.bottom > box.bottom + 6;
      if (spills || own.left < -1 || own.right > innerWidth + 1) cut.push(text.trim());
      cut.push(...splitWords(walker.currentNode));
    }
    return cut;
  });
