import { isUnder, wordSet } from '../../links/words';

/** Sites that answer programs, or visitors who are not signed in, with these statuses for live pages. */
const UNTRUE_STATUSES: [hosts: Set<string>, statuses: number[]][] = [
  [wordSet('twitter.com x.com'), [400, 404, 500]],
  [wordSet('facebook.com fb.com instagram.com threads.net threads.com whatsapp.com meta.com'), [400, 404, 500]],
  [wordSet('linkedin.com'), [400, 404, 405]],
  [wordSet('tiktok.com'), [400, 404]],
  [wordSet('amazon.com amazon.co.uk amazon.de amazon.fr amazon.it amazon.es amazon.ca amazon.co.jp'), [405, 500]],
];

export const distrustsStatus = (url: URL, status: number): boolean =>
  UNTRUE_STATUSES.some(([hosts, statuses]) => statuses.includes(status) && isUnder(url.hostname, hosts));

const ANY = /^/;

/** Sites whose scripts read these fragments. */
const SCRIPTED_FRAGMENTS: [hosts: Set<string>, fragment: RegExp][] = [
  [
    wordSet('github.com'),
    /^(?:[LR]\d|readme|diff-|r\d|event-|issue-|issuecomment-|discussion|pullrequestreview-|commitcomment-|gistcomment-|file-|step:|.*-ov-file$)/,
  ],
  [wordSet('gitlab.com bitbucket.org codeberg.org'), ANY],
  [wordSet('docs.google.com drive.google.com mail.google.com groups.google.com colab.research.google.com'), ANY],
  [wordSet('youtube.com youtu.be vimeo.com soundcloud.com twitter.com x.com facebook.com'), ANY],
  [wordSet('notion.so notion.site figma.com matrix.to mega.nz web.telegram.org openstreetmap.org npmjs.com'), ANY],
  [wordSet('medium.com'), /^\.?[\da-z]{4,9}$/],
  [wordSet('stackoverflow.com stackexchange.com superuser.com serverfault.com askubuntu.com'), /^(?:\d|comment\d)/],
  [wordSet('docs.rs doc.rust-lang.org'), /^\d+(?:-\d+)?$/],
];

/** Line ranges of code browsers, on any host. */
const LINE_RANGE = /^L\d+(?:C\d+)?-L?\d+(?:C\d+)?$/;

export const ignoresFragment = (url: URL, fragment: string): boolean =>
  LINE_RANGE.test(fragment) ||
  SCRIPTED_FRAGMENTS.some(([hosts, pattern]) => isUnder(url.hostname, hosts) && pattern.test(fragment));
