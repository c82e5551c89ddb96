import type { PageFacts } from '../../extract/page-facts';
import { anyPhrase } from '../../links/words';

const NETWORK = anyPhrase(`
  wi-?fi, \\bwlan\\b, hot ?spot, captive portal, guest (?:network|access|portal), internet access, network (?:login|access),
  accès (?:à )?internet, internetzugang, 無線lan, 无线网络`);
const GATE = anyPhrase(`
  (?:accept|agree to) (?:the|our) terms, terms (?:of use|and conditions) to, (?:log|sign) ?in to, to get online,
  connect to the internet, to (?:access|use) the (?:internet|network), room number, voucher, access code,
  nutzungsbedingungen, zimmernummer, accepte[rz] les conditions, acept[aeo]r? (?:los términos|las condiciones)`);
const MACHINERY = anyPhrase(
  '/guest/s/\\w+/login, /cgi-bin/login\\?cmd=, fgtauth, network-auth\\.com, /opennds_, uamip=',
);

/** A network's sign-in page: a hotel's, a train's, an airport's. */
export function isPortalPage({ title, heading, text, machinery }: PageFacts, words: number): boolean {
  if (words > 200) return false;
  return MACHINERY.test(machinery) || (words < 100 && NETWORK.test(`${title} ${heading}`) && GATE.test(text));
}
