/** Headless Chromium has no voices. This gives a page some, and keeps what they say in `said`. */
export const giveVoices = (page, voices = [{ name: 'Samantha', lang: 'en-US' }]) =>
  page.addInitScript((given) => {
    globalThis.said = [];
    globalThis.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    const synthesis = Object.assign(new EventTarget(), {
      getVoices: () => given.map((voice) => ({ localService: true, default: false, ...voice })),
      cancel() {},
      speak({ text, voice, onerror }) {
        if (voice.error) onerror(voice);
        else globalThis.said.push({ text, voice: voice.name });
      },
    });
    Object.defineProperty(globalThis, 'speechSynthesis', { value: synthesis });
  }, voices);

export const saidOn = (page) => page.evaluate(() => globalThis.said.map(({ text }) => text));
