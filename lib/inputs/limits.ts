/** Of a list, an HTML file or a sitemap, also once unpacked. The sitemap protocol allows 50 MB. */
export const MAX_INPUT_BYTES = 64 * 2 ** 20;

/** Of one input. A sitemap may hold 50,000. */
export const MAX_INPUT_LINKS = 200_000;

export function refuseLarge(name: string, bytes: number): void {
  if (bytes > MAX_INPUT_BYTES) throw new Error(`${name} is over the limit of ${MAX_INPUT_BYTES / 2 ** 20} MB.`);
}

export function refuseMany(name: string, links: number): void {
  if (links > MAX_INPUT_LINKS)
    throw new Error(`${name} holds more than ${MAX_INPUT_LINKS.toLocaleString('en')} addresses. Split it up.`);
}
