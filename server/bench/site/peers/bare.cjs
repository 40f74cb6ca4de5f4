// The ceiling for any server that asks the database: it ignores the query and reads the variables.
const { createServer } = require('node:http');
const { geneVariant, geneVariants } = require('./rows.cjs');

const server = createServer((request, response) => {
  let body = '';
  request.on('data', (chunk) => (body += chunk));
  request.on('end', async () => {
    const { variables } = JSON.parse(body);
    const data = variables.id
      ? { geneVariant: await geneVariant(variables) }
      : { geneVariants: await geneVariants(variables) };
    response.setHeader('Content-Type', 'application/json');
    response.end(JSON.stringify({ data }));
  });
});
server.keepAliveTimeout = 75_000;
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
