import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { DEMO_HOST, type Exhibit, exhibits } from './exhibits';
import { anemonesPage, homePage, limpetsPage, plainPage } from './pages';
import style from './style.css?raw';

type Reply = [status: number, body?: string, headers?: Record<string, string>];

export interface DemoSite {
  url: string;
  exhibits: Exhibit[];
  /** They make its names lead to this machine. */
  browserFlags: string[];
}

const redirect = (status: number, location: string): Reply => [status, '', { location }];
const NOT_FOUND = plainPage('Page not found', 'Sorry, we could not find the page that you asked for.');

/** By the host's first label and the path, or by that label alone. */
const REPLIES: Record<string, Reply> = {
  'tidepool/style.css': [200, style, { 'content-type': 'text/css' }],
  'tidepool/species/limpets': [200, limpetsPage],
  'tidepool/species/anemones': [200, anemonesPage],
  'tidepool/anemones.html': redirect(301, '/species/anemones'),
  'tidepool/today': redirect(302, '/species/limpets'),
  'tidepool/whirlpool': redirect(302, '/eddy'),
  'tidepool/eddy': redirect(302, '/whirlpool'),
  'tidepool/sightings': [204],
  'tidepool/logout': [200, plainPage('Signed out', 'Linksweep never asks for this page.')],
  walks: [410, plainPage('Gone', 'The walks are over.')],
  tides: [400, plainPage('Bad request', 'No month has 32 days.')],
  buoy: [500, plainPage('Internal server error', 'The buoy has drifted off.')],
  shop: [200, NOT_FOUND],
  forum: [200, plainPage('forum.example is for sale', 'This domain is for sale. Buy this domain today.')],
  'blog/': [200, plainPage('Notes from the shore', 'A new look and a fresh start for our notes on life by the sea.')],
  blog: redirect(301, '/'),
  maps: [300, plainPage('Multiple choices', 'There is a coast.png and a coast.pdf.')],
  club: [401, plainPage('Members only', 'Sign in to see the records.')],
  survey: [403, plainPage('Forbidden', 'You may not see this.')],
  journal: [403, plainPage('Just a moment...', 'Checking your browser.'), { 'cf-mitigated': 'challenge' }],
  ferry: [503, plainPage('Back soon', 'We are painting the timetable.')],
};

async function listen(listener?: RequestListener): Promise<[Server, number]> {
  const server = createServer(listener).listen(0, '127.0.0.1').unref();
  await once(server, 'listening');
  return [server, (server.address() as AddressInfo).port];
}

/** Serves the demo site, and the other sites that it links to, on loopback until the process ends. */
export async function serveDemo(): Promise<DemoSite> {
  const replies = new Map(Object.entries(REPLIES));
  const [, port] = await listen((request, response) => {
    const [name = ''] = (request.headers.host ?? '').split('.');
    const [status, body, headers] = replies.get(name + request.url) ?? replies.get(name) ?? [404, NOT_FOUND];
    response.writeHead(status, { 'content-type': 'text/html; charset=utf-8', ...headers }).end(body);
  });
  const [unused, closedPort] = await listen();
  unused.close();

  const shown = exhibits(port, closedPort);
  replies.set('tidepool/', [200, homePage(shown)]);
  return {
    url: `http://${DEMO_HOST}:${port}/`,
    exhibits: shown,
    browserFlags: ['--host-resolver-rules=MAP gone.example ~NOTFOUND, MAP *.example 127.0.0.1', '--no-proxy-server'],
  };
}
