import browser, { type Downloads } from 'webextension-polyfill';

function untilEnded(id: number): Promise<Downloads.DownloadItem | undefined> {
  return new Promise((resolve, reject) => {
    const look = (): void => {
      browser.downloads.search({ id }).then(([item]) => {
        if (item?.state === 'in_progress') return;
        browser.downloads.onChanged.removeListener(look);
        resolve(item);
      }, reject);
    };
    browser.downloads.onChanged.addListener(look);
    look();
  });
}

/** Resolves only when the browser says that the file is on disk, and rejects if it was cancelled or failed. */
export async function saveFileSurely(filename: string, file: Blob): Promise<void> {
  const url = URL.createObjectURL(file);
  try {
    const item = await untilEnded(await browser.downloads.download({ url, filename }));
    if (item?.state !== 'complete') throw new Error(item?.error ?? 'interrupted');
  } finally {
    URL.revokeObjectURL(url);
  }
}
