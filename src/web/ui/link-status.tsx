import { troubleOf } from '../../present/room.js';
import type { Connection } from '../../rooms/client.js';
import '../styles/link-status.css';

export const LinkStatus = ({ connection }: { connection: Connection }) => (
  <p class="warning link-status" role="alert">
    {troubleOf(connection)}
  </p>
);
