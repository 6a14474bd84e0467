// The baseline: Socket.IO relaying the same messages as a room, with no rules and no store.
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { Server } from 'socket.io';

const { update, overview } = JSON.parse(readFileSync(process.argv[2], 'utf8'));
const http = createServer().listen(Number(process.argv[3]), '127.0.0.1', () =>
  console.log('ready'),
);
const io = new Server(http, { transports: ['websocket'] });
const due = new Set();

io.on('connection', (socket) => {
  socket.on('enter', ({ code, name }, reply) => {
    // During a race only the host follows the leaderboard.
    if (!name) socket.join(code);
    socket.data.code = code;
    reply({ ok: true, update });
  });
  socket.on('send', (_message, reply) => {
    reply({ ok: true, update });
    const { code } = socket.data;
    if (due.has(code)) return;
    due.add(code);
    setTimeout(
      () => due.delete(code) && io.to(code).emit('overview', overview),
      700 * (0.5 + Math.random()),
    );
  });
});
