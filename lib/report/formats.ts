export const FORMATS = {
  text: { extension: 'txt', mediaType: 'text/plain' },
  json: { extension: 'json', mediaType: 'application/json' },
  html: { extension: 'html', mediaType: 'text/html' },
  csv: { extension: 'csv', mediaType: 'text/csv' },
  xml: { extension: 'xml', mediaType: 'application/xml' },
  markdown: { extension: 'md', mediaType: 'text/markdown' },
  junit: { extension: 'junit.xml', mediaType: 'application/xml' },
} as const;

export type Format = keyof typeof FORMATS;

export const FORMAT_NAMES = Object.keys(FORMATS) as Format[];

export interface PrefixRewrite {
  from: string;
  to: string;
}

export interface ExportOptions {
  format: Format;
  /** Only broken and suspect links that are not ignored. */
  problemsOnly?: boolean;
  rewritePrefix?: PrefixRewrite;
  /** Text only: every link, origin and chain. */
  verbose?: boolean;
  /** Text only: terminal colours. */
  colour?: boolean;
}
