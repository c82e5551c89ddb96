// Debian's DokuWiki on loopback, with settings, users and pages of its own in a temporary folder.
import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../support/command-line';

const PROGRAM = '/usr/share/dokuwiki';
const DEFAULTS = '/etc/dokuwiki';
const KEPT = ['pages', 'attic', 'media', 'media_attic', 'locks'];
const WORKING = ['meta', 'media_meta', 'cache', 'index', 'tmp', 'log'];
const USER = { u: 'keeper', p: 'a test password' };

function install(root: string) {
  const conf = join(root, 'conf');
  for (const name of [...KEPT, ...WORKING]) mkdirSync(join(root, 'data', name), { recursive: true });
  mkdirSync(conf);
  for (const name of readdirSync(DEFAULTS).filter((file) =>
    /\.conf$|^(?:dokuwiki|license|mediameta)\.php$|^manifest/.test(file),
  )) {
    copyFileSync(join(DEFAULTS, name), join(conf, name));
  }
  const settings = {
    title: 'Mill wiki',
    savedir: join(root, 'data'),
    useacl: 1,
    superuser: '@admin',
    subscribers: 1,
    updatecheck: 0,
    passcrypt: 'md5',
  };
  const lines = Object.entries(settings).map(([key, value]) => `$conf['${key}'] = ${JSON.stringify(value)};`);
  writeFileSync(join(conf, 'local.php'), `<?php\n${lines.join('\n')}\n`);
  writeFileSync(join(conf, 'acl.auth.php'), '* @ALL 0\n');
  const hash = createHash('md5').update(USER.p).digest('hex');
  writeFileSync(join(conf, 'users.auth.php'), `${USER.u}:${hash}:Keeper:keeper@example.org:admin,user\n`);
  // The router logs each request, and leaves it to PHP's server.
  writeFileSync(
    join(root, 'router.php'),
    `<?php define('DOKU_MAIN_CONF', '${conf}/');
    file_put_contents('${root}/requests', "$_SERVER[REQUEST_METHOD] $_SERVER[REQUEST_URI]\\n", FILE_APPEND); return false;`,
  );
}

export async function startDokuWiki() {
  if (!existsSync(PROGRAM)) throw new Error("This test needs Debian's packages: apt-get install dokuwiki php-cli");
  const folder = temporaryFolder();
  install(folder.root);
  const php = spawn('php', ['-S', '127.0.0.1:0', '-t', PROGRAM, folder.path('router.php')], {
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const [greeting] = await once(php.stderr, 'data');
  php.stderr.resume();
  const origin = /http:\/\/[\d.:]+/.exec(String(greeting))?.[0];
  const cookies = new Map<string, string>();

  async function request(path: string, form?: Record<string, string>) {
    const response = await fetch(origin + path, {
      ...(form && { method: 'POST', body: new URLSearchParams(form) }),
      headers: { cookie: [...cookies].map((pair) => pair.join('=')).join('; ') },
      redirect: 'manual',
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(line) ?? [];
      cookies.set(name, value);
    }
    return response.text();
  }

  await request('/doku.php', { do: 'login', ...USER });
  return {
    origin,
    request,
    async save(id: string, wikitext: string) {
      const form = await request(`/doku.php?id=${id}&do=edit`);
      const sectok = /name="sectok" value="(\w+)"/.exec(form)?.[1] ?? '';
      await request('/doku.php', { id, sectok, wikitext, 'do[save]': '1' });
    },
    upload: (name: string, content: string) => folder.write(`data/media/${name}`, content),
    cookieFile: () =>
      folder.write(
        'cookies.txt',
        [...cookies].map(([name, value]) => `127.0.0.1\tFALSE\t/\tFALSE\t0\t${name}\t${value}\n`).join(''),
      ),
    requests: () => readFileSync(folder.path('requests'), 'utf8').trim().split('\n'),
    /** Every page, revision, file, lock, subscription and setting, with its content. */
    state() {
      const files = readdirSync(folder.root, { recursive: true, encoding: 'utf8' });
      const kept = new RegExp(`^(?:conf|data/(?:${KEPT.join('|')}))/.*\\.\\w+$|\\.(?:changes|mlist|draft)$`);
      return Object.fromEntries(
        files.filter((file) => kept.test(file)).map((file) => [file, readFileSync(folder.path(file), 'latin1')]),
      );
    },
    [Symbol.dispose]() {
      php.kill();
      folder[Symbol.dispose]();
    },
  };
}
