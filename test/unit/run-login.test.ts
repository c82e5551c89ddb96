import { expect, test } from 'vitest';
import { SITE, simulate } from '../support/simulation';
import { article, html, links, redirect, status, times } from '../support/web';

const LOGIN = html('<title>Sign in</title><h1>Sign in</h1><form><input name="user"><input type="password"></form>');
const REFUSALS = {
  'sends to its login page': redirect('/login'),
  'sends to a sign-in host': redirect('http://login.corp.example/'),
  'shows a login form in place': LOGIN,
  'answers 401': status(401),
  'answers 403': status(403),
  'answers 404': status(404),
  'sends home': redirect('/'),
  'sends to some public page': redirect('/about'),
};

/** A public start and second page, 30 pages for members, and one that is really missing. */
async function club(refusal, folder = '/members/') {
  const paths = times(30, (n) => `${folder}${n.toString(36)}-page`);
  const session = { isValid: true, endsAfter: Number.POSITIVE_INFINITY };
  const guarded = (reply) => () => {
    if (session.endsAfter-- === 0) session.isValid = false;
    return session.isValid ? reply : refusal;
  };
  const pages = {
    [`${SITE}/`]: article(links('/about', ...paths, '/missing')),
    [`${SITE}/about`]: article(),
    [`${SITE}/login`]: LOGIN,
    ...Object.fromEntries(paths.map((path) => [SITE + path, guarded(article())])),
  };
  const world = await simulate(pages);
  world.hasCookies = true;
  return { world, session, pages, paths };
}
const WHOLE = { state: 'done', counts: { ok: 32, broken: 1, suspect: 0, unknown: 0, pending: 0 } };
const SIGNED_OUT = { state: 'paused', reason: 'signed-out', counts: { broken: 0, suspect: 0, unknown: 0 } };

test.each(Object.keys(REFUSALS))('a crawl waits for the login of a site that %s', async (name) => {
  for (const [folder, goOn] of [
    ['/members/', 'retry'],
    ['/', 'resume'],
  ]) {
    const { world, session } = await club(REFUSALS[name], folder);
    session.endsAfter = 12;
    const id = await world.crawl();
    expect(await world.ended(id)).toMatchObject(SIGNED_OUT);
    expect(await world[goOn](id)).toMatchObject(SIGNED_OUT);
    session.isValid = true;
    expect(await world[goOn](id)).toMatchObject(WHOLE);
  }
});

test('redirects to pages of their own raise no question about the login', async () => {
  const { world, pages, paths } = await club(status(404));
  pages[`${SITE}/missing`] = redirect(paths[0]);
  pages[SITE + paths[5]] = redirect(paths[6]);
  expect(await world.ended(await world.crawl())).toMatchObject({ state: 'done', counts: { ok: 33 } });
  expect(world.log).toHaveLength(33);
});

test('a few pages that are closed to the user do not pause a crawl', async () => {
  const { world, pages, paths } = await club(redirect('/login'));
  for (const index of [0, 7, 29]) pages[SITE + paths[index]] = redirect('/login');
  expect(await world.ended(await world.crawl())).toMatchObject({
    state: 'done',
    counts: { ok: 29, unknown: 3, broken: 1 },
  });
});

test('answers from a time without the login do not outlive a pause', async () => {
  const { world, session } = await club(status(404));
  session.endsAfter = 12;
  // The question whether the login has ended is slow to be answered.
  world.intercept = ({ path }) => (path === '/about' && !session.isValid ? { ...article(), delay: 9000 } : undefined);
  const id = await world.crawl();
  await world.until(() => world.log.some(({ path }) => path === '/missing'));
  await world.during(world.runs.pauseRun(id));
  session.isValid = true;
  expect(await world.resume(id)).toMatchObject(WHOLE);
});

test('a login that cannot be confirmed confirms no dead link', async () => {
  const { world, session } = await club(status(404));
  session.endsAfter = 12;
  const isAskedAgain = (url) => world.log.filter((visit) => visit.url === url).length > 1;
  world.intercept = ({ url }) => (isAskedAgain(url) ? 'dropped' : undefined);
  expect(await world.ended(await world.crawl())).toMatchObject({ state: 'paused', counts: { broken: 0 } });
});

test('a page that is deleted during a crawl holds it up only until the user resumes', async () => {
  const { world } = await club(status(404));
  world.intercept = ({ path }) => (path === '/about' && world.log.length > 10 ? status(404) : undefined);
  const id = await world.crawl();
  expect(await world.ended(id)).toMatchObject(SIGNED_OUT);
  expect(await world.retry(id)).toMatchObject(SIGNED_OUT);
  expect(await world.resume(id)).toMatchObject({
    state: 'done',
    reasons: { '/about': 'not-found', '/missing': 'not-found' },
  });
});

test('a recheck tells a deleted page from a login that has ended', async () => {
  const { world, session, pages, paths } = await club(status(404));
  const { id } = await world.ended(await world.crawl());
  pages[`${SITE}/about`] = status(404);
  expect(await world.recheck(id, 'again', '/about')).toMatchObject({
    state: 'done',
    reasons: { '/about': 'not-found' },
  });
  session.isValid = false;
  expect(await world.recheck(id, 'again', paths[9])).toMatchObject({
    reason: 'signed-out',
    reasons: { [paths[9]]: 'not-checked' },
  });
  session.isValid = true;
  expect(await world.retry(id)).toMatchObject({ state: 'done', counts: { ok: 31, broken: 2 } });
});
