import type { Reason } from '../../model/verdict';

export interface Exhibit {
  reason: Reason;
  text: string;
  href: string;
  story: string;
}

export const DEMO_HOST = 'tidepool.example';

/** One link for each thing that can be found without TLS or a long wait. */
export function exhibits(port: number, closedPort: number): Exhibit[] {
  const on = (name: string, path: string, at = port): string => `http://${name}.example:${at}${path}`;
  const rows: [Reason, string, string, string][] = [
    ['not-found', 'Hermit crabs', '/species/hermit-crabs', 'The page was renamed, and this link was not.'],
    ['gone', 'Spring walks', on('walks', '/spring'), 'Its site says that it is gone for good.'],
    ['client-error', 'Tide calculator', on('tides', '/calculator?day=32'), 'The server refuses the address.'],
    ['server-error', 'Water temperature', on('buoy', '/temperature'), 'The program behind it crashes each time.'],
    ['dns', 'The shell museum', on('gone', '/'), 'The domain no longer exists.'],
    ['refused', 'Harbour camera', on('camera', '/', closedPort), 'The host exists, but nothing listens.'],
    ['too-many-redirects', 'Whirlpools', '/whirlpool', 'It redirects in a circle.'],
    ['invalid-url', 'Seaweed atlas', 'http://seaweed atlas.example/', 'A space slipped into the host name.'],
    ['missing-page', 'Sea slugs', '/index.php?title=Sea_slugs&action=edit&redlink=1', 'A wiki page nobody wrote.'],

    ['soft-404', 'Field boots', on('shop', '/boots/42'), 'An error page that claims to be a success.'],
    ['parked', 'Rock pool forum', on('forum', '/threads/7'), 'The domain lapsed, and now shows adverts.'],
    ['sent-to-home', 'Our day at the cove', on('blog', '/2011/06/the-cove'), 'Old articles lead to the front page.'],
    ['missing-fragment', 'What limpets eat', '/species/limpets#diet', 'The page is there, but the section is not.'],
    ['empty', 'Sightings this week', '/sightings', 'The answer has no content.'],
    ['multiple-choices', 'Coast map', on('maps', '/coast'), 'The server cannot decide which file is meant.'],

    ['login-required', 'Club records', on('club', '/records'), 'It asks for a login, so it may well be alive.'],
    ['forbidden', 'Survey data', on('survey', '/data'), 'It turns us away without saying why.'],
    ['bot-wall', 'Ocean journal', on('journal', '/issue/12'), 'A wall against robots stands before it.'],
    ['unavailable', 'Ferry times', on('ferry', '/times'), 'It is down for maintenance.'],

    ['action-link', 'Sign out', '/logout', 'Following it would end your login.'],
    ['private-address', 'Aquarium controller', `http://127.0.0.1:${port}/pump`, 'It points at your own machine.'],
    ['unsupported-scheme', 'Write to us', `mailto:hello@${DEMO_HOST}`, 'It is no web address.'],

    ['reachable', 'Where limpets live', '/species/limpets#habitat', 'The page and its section are there.'],
    ['moved', 'Anemones', '/anemones.html', 'It moved for good, so the link can be updated.'],
    ['redirected', 'Creature of the day', '/today', 'A temporary redirect, to be left as it is.'],
  ];
  return rows.map(([reason, text, href, story]) => ({ reason, text, href, story }));
}
