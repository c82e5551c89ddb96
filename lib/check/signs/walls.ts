import type { PageFacts } from '../../extract/page-facts';
import { anyPhrase, lineStartingWith } from '../../links/words';

/** Headers that only a challenge or a block carries. A vendor's name in `Server` proves nothing. */
const WALL_HEADERS = Object.entries({
  'cf-mitigated': /challenge/i,
  'x-amzn-waf-action': /./,
  'x-vercel-mitigated': /./,
  'x-vercel-challenge-token': /./,
  'x-dd-b': /./,
  'sg-captcha': /challenge/i,
  'x-sucuri-block': /./,
});

/** Headers that a guarded site always sends, and the statuses with which its guard refuses. */
const GUARD_HEADERS = Object.entries({
  'x-datadome': [403],
  'x-kpsdk-ct': [403, 429],
  'x-px-block': [403, 429],
});

export const isWall = (status: number, headers: Record<string, string>): boolean =>
  status === 999 ||
  WALL_HEADERS.some(([name, value]) => value.test(headers[name] ?? '')) ||
  GUARD_HEADERS.some(([name, statuses]) => name in headers && statuses.includes(status));

const HEADLINE = lineStartingWith(`
  just a moment\\W*$, one moment\\W+please, one more step$, attention required! \\| cloudflare, checking your browser,
  making sure you.re not a bot, are you a (?:ro)?bot\\W*$, are you (?:a )?human\\W*$, robot or human,
  robot check$, captcha$, security check$, bot (?:verification|check)$, human verification$, verify(?:ing)? (?:that )?you are (?:a )?human,
  pardon our interruption, access to this page has been denied, ddos-guard$, vercel security checkpoint,
  client challenge$, sucuri website firewall, radware (?:bot manager|captcha), request rejected$,
  sorry\\W+you have been blocked, nur einen moment\\W*$, un instant\\W*$, un momento\\W*$`);

const MESSAGE = anyPhrase(`
  enable javascript and cookies to continue, checking (?:if the site connection is secure|your browser before),
  (?:verify|verifying|confirm|prove|make sure) (?:that )?you(?: a|.)re (?:a human|human|not a (?:ro)?bot),
  unusual traffic from your, incapsula incident id, press (?:&|and) hold to confirm, please enable js and disable any ad,
  complete the (?:security check|captcha) to (?:access|continue), your request is being verified,
  you don.t have permission to access .* on this server\\.\\s+reference #, dass sie (?:ein mensch|kein roboter) sind,
  que vous (?:êtes un humain|n.êtes pas un robot), que (?:eres|usted es) (?:un ser )?humano, что вы не робот`);

/** Scripts and forms that only a challenge page has. */
const MACHINERY = anyPhrase(`
  _cf_chl_opt, anubis_challenge, /\\.within\\.website/x/cmd/anubis, captcha-delivery\\.com, px-captcha,
  _Incapsula_Resource\\?(?:CWUDNSAI|SWUDNSAI), window\\.gokuProps, /\\.well-known/(?:sgcaptcha|ddos-guard),
  /errors/validateCaptcha, sucuri_cloudproxy_js, /_fs-ch-, bm-verify=`);

/** A challenge for robots, whatever status it came with. An article about one has more to say. */
export function isWallPage({ title, heading, text, machinery }: PageFacts, words: number): boolean {
  if (words > 250) return false;
  if (MACHINERY.test(machinery)) return true;
  return (words < 120 && HEADLINE.test(`${title}\n${heading}`)) || (words < 60 && MESSAGE.test(text));
}
