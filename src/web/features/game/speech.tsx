import { useLayoutEffect, useState } from 'preact/hooks';
import { playText } from '../../../i18n/text/play.js';
import { Button } from '../../ui/button.js';
import { Icon } from '../../ui/icon.js';

/** Only a voice on the device, because any other would send the word to a server. */
const localVoice = (lang: string): SpeechSynthesisVoice | undefined =>
  globalThis.speechSynthesis
    ?.getVoices()
    .find((voice) => voice.localService && voice.lang.split(/[-_]/)[0] === lang);

export function SayIt({ text, lang }: { text: string; lang: string }) {
  const [voice, setVoice] = useState(() => localVoice(lang));
  // Some browsers list their voices only a while after they are first asked.
  useLayoutEffect(() => {
    const update = (): void => setVoice(localVoice(lang));
    globalThis.speechSynthesis?.addEventListener('voiceschanged', update);
    return () => globalThis.speechSynthesis?.removeEventListener('voiceschanged', update);
  }, [lang]);
  if (!voice) return null;

  function speak(): void {
    speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice, lang }));
  }
  return (
    <Button onClick={speak}>
      <Icon name="speak" />
      {playText.sayIt()}
    </Button>
  );
}
