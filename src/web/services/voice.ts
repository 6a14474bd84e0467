/** The device's own voices. Any other would send the word to a server. */
import { useLayoutEffect, useState } from 'preact/hooks';
import { languageOf } from '../../languages/alphabets.js';

/** Apple's joke voices, and the robotic ones that it has in every language. */
const NOVELTY =
  /^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Eddy|Flo|Fred|Good News|Grandma|Grandpa|Hysterical|Jester|Junior|Kathy|Organ|Pipe Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|Zarvox)\b/;

/** Some browsers list their voices only a while after they are first asked. */
const LISTING_MS = 1000;
let firstAskedAt: number | undefined;

/** Safari calls every voice the default, so a novelty's name counts for more than that. */
const rankOf = ({ name, lang, default: isDefault }: SpeechSynthesisVoice): number =>
  Number(NOVELTY.test(name)) * 4 + Number(!isDefault) * 2 + Number(lang !== navigator.language);

const voiceFor = (lang: string): SpeechSynthesisVoice | undefined =>
  globalThis.speechSynthesis
    ?.getVoices()
    .filter((voice) => voice.localService && languageOf(voice.lang) === lang)
    .sort((a, b) => rankOf(a) - rankOf(b))[0];

/** These mean only that something else was said, or that the page has not been touched yet. */
const HARMLESS = ['canceled', 'interrupted', 'not-allowed'];

export interface Voice {
  readonly state: 'looking' | 'ready' | 'missing';
  /** In place of whatever is being said. It does nothing unless the voice is ready. */
  say(...texts: string[]): void;
}

export function useVoice(lang: string): Voice {
  const [voice, setVoice] = useState(() => voiceFor(lang));
  const [hasWaited, setHasWaited] = useState(false);
  useLayoutEffect(() => {
    const synthesis = globalThis.speechSynthesis;
    const look = (): void => setVoice(voiceFor(lang));
    firstAskedAt ??= performance.now();
    const timer = setTimeout(
      () => {
        look();
        setHasWaited(true);
      },
      synthesis?.getVoices().length === 0 ? firstAskedAt + LISTING_MS - performance.now() : 0,
    );
    // Before Safari 16 it takes no listeners.
    synthesis?.addEventListener?.('voiceschanged', look);
    return () => {
      clearTimeout(timer);
      synthesis?.removeEventListener?.('voiceschanged', look);
      synthesis?.cancel();
    };
  }, [lang]);

  function say(...texts: string[]): void {
    if (!voice) return;
    speechSynthesis.cancel();
    for (const text of texts) {
      const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
        voice,
        lang,
        rate: 0.9,
      });
      utterance.onerror = ({ error }) => HARMLESS.includes(error) || setVoice(undefined);
      speechSynthesis.speak(utterance);
    }
  }
  return { state: voice ? 'ready' : hasWaited ? 'missing' : 'looking', say };
}
