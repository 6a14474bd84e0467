import { resultText } from '../../../i18n/text/result.js';
import { useVoice } from '../../services/voice.js';
import { Button } from '../../ui/button.js';
import { Icon } from '../../ui/icon.js';

export function SayIt({ text, lang }: { text: string; lang: string }) {
  const { state, say } = useVoice(lang);
  if (state !== 'ready') return null;
  return (
    <Button onClick={() => say(text)}>
      <Icon name="speak" />
      <span class="say-it">{resultText.sayIt()}</span>
    </Button>
  );
}
