import axe from 'axe-core';
import type { Page } from 'playwright-core';

/** What axe finds on a page as it stands, in light and in dark: `expect(await violations(page)).toEqual([])`. */
export async function violations(page: Page) {
  await page.evaluate(`globalThis.axe || (() => { ${axe.source} })(); 0`);
  const found: string[] = [];
  for (const colorScheme of ['dark', 'light'] as const) {
    await page.emulateMedia({ colorScheme });
    // Only colours differ between the two.
    const options = { resultTypes: ['violations'], ...(colorScheme === 'dark' && { runOnly: ['color-contrast'] }) };
    const results = await page.evaluate((given) => globalThis.axe.run(given), options);
    for (const { id, nodes } of results.violations)
      found.push(...nodes.map(({ html, failureSummary }) => `${colorScheme} ${id}: ${html} ${failureSummary}`));
  }
  return found;
}
