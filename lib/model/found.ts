import type { ElementName } from './element';

/** What a browser does with a link's target. `file` is an image, a font, media or a download. */
export type Use = 'page' | 'frame' | 'style' | 'script' | 'file';

/** Why the guard takes a link for an action. */
export type ActionSign = 'sign-out' | 'token' | 'verb' | 'admin' | 'one-time' | 'text' | 'markup';

/** One occurrence of a link, as a source found it. */
export interface FoundLink {
  /** Absolute and normalised, fragment included; as typed if it does not parse. */
  url: string;
  element: ElementName;
  use: Use;
  /** On one line, and short. */
  text: string;
  /** Set when the link's text or markup gives it away. Its address is judged later, hop by hop. */
  action?: ActionSign;
  /** A wiki's red link. */
  missingPage?: true;
}

/** Links that a run starts with: those of a frame, a bookmark folder, a file or a pasted list. */
export interface Seed {
  /** The page's address, a bookmark folder's path, or empty for a list. */
  url: string;
  title: string;
  links: FoundLink[];
  /** The ids of a rendered page, so that links into it need no request. */
  anchors?: string[];
}

/** What one document holds. */
export interface PageContent {
  links: FoundLink[];
  /** Every id, and every name of an `a`. */
  anchors: string[];
  title: string;
  /** The target of an immediate meta refresh. */
  refresh?: string;
  scriptless?: true;
  evidence: PageEvidence;
}

/** What a page that answered 200 says about itself. Stored, so it is small and holds no text. */
export interface PageEvidence {
  /** A challenge for robots. */
  wall?: true;
  /** A sign-in form is the page's point, and not a box beside its content. */
  login?: true;
  /** A network's sign-in page: hotel, train, airport. */
  portal?: true;
  /** `maybe` needs more evidence, such as a bookmark's saved title. */
  parked?: 'sure' | 'maybe';
  /** `maybe` needs the comparison with an invented address. */
  notFound?: 'sure' | 'maybe';
  /** Scripts build the content. */
  shell?: true;
  /** Sorted hashes of the main content's phrases; absent when it is too long to be an error page. */
  print?: number[];
  /** A hash of the title and first heading, without numbers and echoes of the address. */
  headline: number;
  /** A hash of the whole main text, without numbers, dates and echoes of the address. */
  gist: number;
  /** A hash of the main text and images as they are. */
  exact?: number;
}
