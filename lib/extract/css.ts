import type { FoundLink } from '../model/found';
import { linksInCss } from './css-links';
import { decode } from './decode';
import { createResolver } from './resolve';

export const readStyleSheet = (bytes: Uint8Array, url: string, contentType: string): FoundLink[] =>
  linksInCss(decode(bytes, contentType, 'css').text, createResolver(url));
