/** What a page shows, gathered from its markup or from a live document. */
export interface PageFacts {
  url: string;
  title: string;
  /** The first headings of the main content, `h1` before `h2`. */
  heading: string;
  /** The main text outside links, a line for each block. */
  text: string;
  /** The text of the links in the main content. */
  linkText: string;
  /** There was more text than was gathered. */
  long: boolean;
  /** Only the start of the page was read. */
  cut: boolean;
  /** The length of the markup. */
  size: number;
  /** The addresses of scripts, frames and forms, and the start of inline scripts. */
  machinery: string;
  /** The addresses of the images, frames and media in the main content, outside links and inside them. */
  media: string;
  linkedMedia: string;
  scripts: number;
  /** An element that frameworks fill is still empty. */
  emptyMount: boolean;
  passwordFields: number;
  /** Fields that ask who the visitor is. */
  nameFields: number;
  otherFields: number;
}

export const noFacts = (url: string): PageFacts => ({
  url,
  title: '',
  heading: '',
  text: '',
  linkText: '',
  long: false,
  cut: false,
  size: 0,
  machinery: '',
  media: '',
  linkedMedia: '',
  scripts: 0,
  emptyMount: false,
  passwordFields: 0,
  nameFields: 0,
  otherFields: 0,
});

/** What stands between a page's own name and its site's, or between headings. */
export const TITLE_PARTS = /\n| [|–—·:-] /;
