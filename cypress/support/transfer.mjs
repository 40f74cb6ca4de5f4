import { once } from 'node:events';
import { get } from 'node:http';

/** What a browser is sent for this address. Cypress's own proxy would ask for it without Brotli. */
export async function transferOf(url, encodings = 'gzip, deflate, br') {
  const request = get(url, { headers: { 'accept-encoding': encodings }, agent: false });
  const [response] = await once(request, 'response');
  let bytes = response.rawHeaders.join(': ').length;
  for await (const chunk of response) bytes += chunk.length;
  return { url, bytes, status: response.statusCode, headers: response.headers };
}
