// Loaded into a server. On SIGUSR2 it logs the longest that the process was held since the last one.
const delays = require('node:perf_hooks').monitorEventLoopDelay({ resolution: 1 });

delays.enable();
process.on('SIGUSR2', () => {
  console.error(`held ${delays.max / 1e6}`);
  delays.reset();
});
