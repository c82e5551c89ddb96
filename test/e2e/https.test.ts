import { createHash, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import https from 'node:https';
import { expect, test } from 'vitest';
import { certificate } from '../bench/servers';
import { reportOf } from '../support/command-line';
import { article } from '../support/web';

async function serveTls(handle) {
  const identity = certificate();
  const server = https.createServer(identity, handle);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const key = new X509Certificate(identity.cert).publicKey.export({ type: 'spki', format: 'der' });
  return {
    port: server.address().port,
    trust: `--browser-arg=--ignore-certificate-errors-spki-list=${createHash('sha256').update(key).digest('base64')}`,
    [Symbol.dispose]: () => server.close().closeAllConnections(),
  };
}

test('a bad certificate and mixed content are suspect, and an HSTS upgrade is no redirect', async () => {
  await using untrusted = await serveTls((_, response) => response.end());
  await using site = await serveTls(({ url }, response) => {
    const markup = `<a href="https://far.example.org:${untrusted.port}/untrusted">a</a>
      <a href="http://site.example.com:${site.port}/upgraded">b</a>
      <iframe src="http://site.example.com:${site.port}/frame"></iframe>`;
    response.writeHead(200, { 'content-type': 'text/html', 'strict-transport-security': 'max-age=600' });
    response.end(article(url === '/' ? markup : '').body);
  });
  const { reasons, stdout } = await reportOf(['crawl', `https://site.example.com:${site.port}/`, site.trust]);
  expect(reasons).toMatchObject({ '/untrusted': 'certificate', '/upgraded': 'reachable', '/frame': 'mixed-content' });
  expect(stdout).not.toContain('#linksweep');
});
