import { linkText } from '../../i18n/text/link.js';
import '../styles/shared-link.css';

export function QrCode({ modules }: { modules: boolean[][] }) {
  const squares = modules.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      class="qr"
      role="img"
      aria-label={linkText.qr()}
      viewBox={`0 0 ${modules.length} ${modules.length}`}
    >
      <path d={squares.join('')} />
    </svg>
  );
}
