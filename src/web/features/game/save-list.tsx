import { resultText } from '../../../i18n/text/result.js';
import { isChallenge, type SetUp } from '../../storage/matches.js';

export const SaveList = ({ setUp }: { setUp: SetUp }) =>
  setUp.link && !isChallenge(setUp) ? (
    <a class="button" href={`#/lists/save/${setUp.link}`}>
      {resultText.saveList()}
    </a>
  ) : null;
