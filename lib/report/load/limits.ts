/** Bytes. A crawl of 100,000 pages with 5 million links on them takes about a third of this. */
export const MAX_REPORT_BYTES = 2 * 2 ** 30;

/** Characters of one link with its origins, and of all that stands outside the links. */
export const MAX_PART_LENGTH = 128 * 2 ** 20;

export const MAX_NESTING = 32;

export const tooLong = (): Error => new Error(`One part of the file is over ${MAX_PART_LENGTH / 2 ** 20} MB.`);

export const tooDeep = (): Error => new Error(`The file is nested more than ${MAX_NESTING} levels deep.`);

export const cutShort = (): Error => new Error('The file ends before the report does. It may have been cut short.');
