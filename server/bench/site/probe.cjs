// Loaded ahead of each server under test, to tell the benchmark what it has used.
const { Client } = require('pg');

let queries = 0;
const { query } = Client.prototype;
Client.prototype.query = function (...args) {
  queries++;
  return query.apply(this, args);
};

process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send({
    cpuMs: (user + system) / 1000,
    residentMb: process.memoryUsage.rss() / 1e6,
    peakMb: (process.resourceUsage().maxRSS * 1024) / 1e6,
    queries,
  });
});
process.on('disconnect', () => process.exit());
process.channel.unref();
