/** What pages may ask of the background about the browser's bookmarks. */
export interface BookmarkCommands {
  /** Checks these folders, or everything. Resolves to the run's id. */
  checkBookmarks(folderIds?: string[]): Promise<number>;
}
