import { useEffect, useState } from 'preact/hooks';
import { ROUND_TEXT } from '../../messages/web.js';
import { Icon } from '../ui/icon.js';

/** Only a voice on the device, because any other would send the word to a server. */
const localVoice = (lang: string): SpeechSynthesisVoice | undefined =>
  globalThis.speechSynthesis
    ?.getVoices()
    .find((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === lang);

export function SayIt({ text, lang }: { text: string; lang: string }) {
  const [voice, setVoice] = useState<SpeechSynthesisVoice | undefined>(undefined);
  useEffect(() => {
    const update = (): void => setVoice(localVoice(lang));
    update();
    globalThis.speechSynthesis?.addEventListener('voiceschanged', update);
    return () => globalThis.speechSynthesis?.removeEventListener('voiceschanged', update);
  }, [lang]);
  if (!voice) return null;

  function speak(): void {
    speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang }));
  }
  return (
    <button type="button" class="button" onClick={speak}>
      <Icon name="speak" />
      {ROUND_TEXT.sayIt}
    </button>
  );
}
