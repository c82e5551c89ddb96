import { expect, test } from 'vitest';
import { launch } from '../support/extension';

test('the extension loads', async () => {
  await using extension = await launch();
  expect(await extension.inside.evaluate(() => chrome.i18n.getMessage('reason_gone'))).toBe('Gone');
});
