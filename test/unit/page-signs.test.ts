import { describe, expect, test } from 'vitest';
import { isSamePage, isThin } from '../../lib/check/likeness';
import { isLoginAddress } from '../../lib/check/signs/login';
import { isErrorAddress } from '../../lib/check/signs/not-found';
import { isParked, isParkingAddress } from '../../lib/check/signs/parking';
import { distrustsStatus, ignoresFragment } from '../../lib/check/signs/quirks';
import { isWall } from '../../lib/check/signs/walls';
import { readMarkup } from '../../lib/extract/document';

const SITE = 'https://site.example.com';
const at = (address: string) => new URL(address, SITE);
const evidenceOf = (markup: string, path = '/page-one') => readMarkup(markup, SITE + path, { links: false }).evidence;
const word = (n: number) => [...String(n)].map((digit) => `${'bdfgklmprs'[Number(digit)]}u`).join('');
const prose = (count: number, from = 1000) =>
  `<p>${Array.from({ length: count }, (_, i) => word(from + i) + (i % 9 === 8 ? '.' : '')).join(' ')}</p>`;
const LOGIN_BOX =
  '<form><label>Name <input name=user></label><label>Password <input type=password></label><button>Log in</button></form>';

function signsOf(markup: string) {
  const { print, headline, gist, exact, ...signs } = evidenceOf(markup);
  return signs;
}

describe('a page shows', () => {
  test.each<[string, object]>([
    ['<title>Just a moment...</title><script>window._cf_chl_opt={}</script>', { wall: true }],
    [`<title>Making sure you&#39;re not a bot!</title>${prose(90)}`, { wall: true }],
    ['<title>shop.example</title><p>Please verify you are a human to continue.</p>', { wall: true }],
    [`<title>Sign in</title>${LOGIN_BOX}`, { login: true }],
    [`<title>Intranet</title><nav>${prose(200)}</nav>${LOGIN_BOX}`, { login: true }],
    ['<title>Anmelden – Konto</title><form><input type=email><button>Weiter</button></form>', { login: true }],
    [`<title>start</title><h1>Permission Denied</h1>${prose(50)}${LOGIN_BOX}`, { login: true }],
    ['<title>Hotel WiFi</title><p>Accept the terms to get online.</p>', { portal: true }],
    ['<title>This domain is for sale</title><p>Make an offer.</p>', { parked: 'sure' }],
    ['<title>bread.example</title><h1>Diese Domain steht zum Verkauf</h1>', { parked: 'sure' }],
    ['<title>bread.example</title><p>Related searches</p><a href=/1>Loans</a>', { parked: 'maybe' }],
    ['<title>Page not found | Acme</title><p>Try the search.</p>', { notFound: 'sure' }],
    ['<title>Acme</title><h1>404</h1>', { notFound: 'sure' }],
    ['<title>Acme</title><h2>Seite nicht gefunden</h2>', { notFound: 'sure' }],
    ['<h1>ページが見つかりません</h1>', { notFound: 'sure' }],
    ['<h1>Страница не найдена</h1>', { notFound: 'sure' }],
    ['<title>Acme</title><p>Sorry, this page doesn’t exist.</p>', { notFound: 'sure' }],
    [`<title>404 Not Found</title>${prose(150)}`, { notFound: 'maybe' }],
    ['<title>How to fix 404 Not Found</title><p>Check the address.</p>', { notFound: 'maybe' }],
    [
      '<title>App</title><div id=root></div><noscript>Page not found</noscript><script src=a.js></script>',
      { shell: true },
    ],
  ])('%s', (markup, signs) => expect(signsOf(markup)).toEqual(signs));
});

test.each([
  `<title>Rye bread</title>${prose(60)}${LOGIN_BOX}`,
  `<title>Rye bread</title><p>Mix and bake.</p><aside>${LOGIN_BOX}</aside>`,
  `<title>Rye bread</title><h1>Rye bread</h1><p>Mix, wait and bake.</p><div class=sidebar>${LOGIN_BOX}</div>`,
  `<title>Sign in tips</title>${prose(120)}${LOGIN_BOX}`,
  `<title>How to log in</title>${prose(120)}<form><input type=email placeholder=Newsletter></form>`,
  `<title>Change password</title><input type=password><input type=password>`,
  `<title>How to fix 404 Not Found errors</title>${prose(150)}`,
  `<title>Just a moment of calm</title>${prose(20)}`,
  `<title>Why sites ask you to verify you are human</title>${prose(150)}`,
  `<title>Selling names</title>${prose(150)}<p>This domain is for sale, they say.</p>`,
  '<title>Contact</title><p>Write to us.</p><script src=stats.js></script>',
  '<title>Contact</title><div id=main><p>Write to us at the old mill.</p></div><script src=stats.js></script>',
])('an ordinary page shows nothing: %#', (markup) => expect(signsOf(markup)).toEqual({}));

describe('beside the answer for an invented address', () => {
  const inTemplate = (content: string) =>
    `<title>Acme</title><div><h1>Acme</h1>${prose(300, 5000)}<p>Use the search or contact us.</p></div><div>${content}</div>`;
  const same = (answer: (path: string) => string, path: string, other = answer) =>
    isSamePage(evidenceOf(answer(path), path), evidenceOf(other('/news/qzkx-wvjh'), '/news/qzkx-wvjh'));
  let request = 0;

  test.each<[string, (path: string) => string]>([
    ['its address', (path) => `<h1>Hoppsan</h1><p>Här finns inget på ${path}, tyvärr.</p>`],
    ['its whole address', (path) => `<p>Inget på:${SITE}${path}</p>`],
    [
      'its words',
      (path) => `<title>${path.slice(6)}</title><p>Inga träffar för ${path.slice(6).replaceAll('-', ' ')} här.</p>`,
    ],
    ['numbers and times', () => `<p>Tomt. Ref ${++request}af3, ${new Date(request * 1e10).toUTCString()}</p>`],
    ['changing links', () => `<p>Tomt.</p><a href=/a>${word(++request)}</a>`],
    ['a big template', () => inTemplate('Tomt här.')],
    ['a title that shares a word with the address', () => '<title>No news</title><p>Tomt.</p>'],
    ['no spaces', (path) => `<p>ここには${path}はありません。</p>`],
    ['only a picture', () => '<title>Acme</title><img src=/lost.png>'],
  ])('an error page with %s is the same', (_, answer) => {
    for (const path of ['/news/old-story', '/news/search', '/news/17']) expect(same(answer, path), path).toBe(true);
  });

  test.each(['Closed on Sundays.', '<h2>Contact</h2>', '<img src=/photo.jpg>', '<a href=/a>Minutes</a>'])(
    'a short page with %s is not',
    (content) => {
      expect(
        same(
          () => inTemplate(content),
          '/news/contact',
          () => inTemplate('Tomt här.'),
        ),
      ).toBe(false);
    },
  );

  test('nor is a page of pictures or links, where the error page is the bare template', () => {
    const real = evidenceOf(inTemplate(prose(100)));
    for (const content of ['<img src=/photo.jpg>', '<a href=/a>Minutes</a>']) {
      expect(isSamePage(evidenceOf(inTemplate(content)), evidenceOf(inTemplate('')), real), content).toBe(false);
    }
  });

  test('nor is a page of which only the head was read', () => {
    expect(same(() => `<title>Acme</title><style>${'p{margin:0}'.repeat(9000)}`, '/news/7')).toBe(false);
  });

  test('nor is the one shell of an app', () => {
    expect(same(() => '<div id=app>Loading</div><script src=a.js></script>', '/news/7')).toBe(false);
  });

  test('a real page of the host helps to see through a changing tip', () => {
    const error = (tip: string) =>
      evidenceOf(inTemplate(`<h2>Hoppsan</h2><p>Här var det tomt, prova igen.</p><p>${tip}</p>`));
    const real = evidenceOf(inTemplate(`<h2>Bröd</h2>${prose(100)}`));
    expect(isSamePage(error('Drick vatten'), error('Sov gott'), real)).toBe(true);
    expect(isSamePage(evidenceOf(inTemplate('<h2>Hoppsan</h2><p>En visa.</p>')), error('Sov gott'), real)).toBe(false);
  });

  test('only a page with few words of its own is thin', () => {
    const template = evidenceOf(inTemplate(prose(100, 2000)));
    expect(isThin(evidenceOf(inTemplate('Tomt här.')), template)).toBe(true);
    expect(isThin(evidenceOf(inTemplate(prose(100))), template)).toBe(false);
    expect(isThin(evidenceOf(prose(100)), undefined)).toBe(false);
  });
});

test('a doubtful page is parked when its saved title is gone', () => {
  const doubtful = evidenceOf('<p>Related searches</p>');
  expect(isParked(doubtful, 'rye.example', 'Rye bread')).toBe(true);
  expect(isParked(doubtful, 'Bread and more', 'Rye bread')).toBe(false);
  expect(isParked(doubtful, 'rye.example', undefined)).toBe(false);
  expect(isParked(evidenceOf(prose(20)), 'New name', 'Rye bread')).toBe(false);
});

test.each<[string, (url: URL) => boolean, string, string]>([
  [
    'login',
    isLoginAddress,
    '/login?next=/a /users/sign_in /wp-login.php /Account/LogOn /?do=login /oauth2/authorize https://accounts.google.com/x https://sso.example.com/',
    '/ /blog/login-tips /wiki/Login /author /catalogin https://login.gov/',
  ],
  [
    'error',
    isErrorAddress,
    '/404 /en/404.html /error/notfound.html /page-not-found/ /errors/404',
    '/issues/404 /p/1404 /lost-and-found /404/photos',
  ],
  [
    'parking',
    isParkingAddress,
    'https://www.hugedomains.com/domain_profile.cfm?d=a https://www.godaddy.com/forsale/a',
    'https://www.godaddy.com/help https://jordan.com/',
  ],
])('%s addresses', (_, judge, yes, no) => {
  expect(`${yes} ${no}`.split(' ').filter((address) => judge(at(address)))).toEqual(yes.split(' '));
});

test("a wall is known by its headers, and not by its vendor's name", () => {
  expect([
    isWall(403, { 'cf-mitigated': 'challenge' }),
    isWall(202, { 'x-amzn-waf-action': 'captcha' }),
    isWall(999, {}),
  ]).toEqual([true, true, true]);
  expect([isWall(404, { server: 'cloudflare' }), isWall(200, { 'x-datadome': 'protected' })]).toEqual([false, false]);
});

test('oddities hold only on their own sites', () => {
  expect(['https://x.com/a', 'https://box.com/a'].map((url) => distrustsStatus(at(url), 400))).toEqual([true, false]);
  expect(['L10', 'issuecomment-1', 'install'].map((id) => ignoresFragment(at('https://github.com/a/b'), id))).toEqual([
    true,
    true,
    false,
  ]);
  expect(ignoresFragment(at('/a'), 'L10')).toBe(false);
});
