import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import sniffEncoding from 'html-encoding-sniffer';
import { MIMEType } from 'whatwg-mimetype';

export interface Decoded {
  text: string;
  encoding: string;
}

/** Where each kind of file names its own encoding. The sniffer knows that of HTML. */
const DECLARATIONS = {
  html: undefined,
  xml: /^<\?xml[^>]*encoding\s*=\s*["']([^"']+)/,
  css: /^@charset "([^"]+)";/,
};

export function decode(bytes: Uint8Array, contentType: string, kind: keyof typeof DECLARATIONS): Decoded {
  const declared = DECLARATIONS[kind]?.exec(String.fromCharCode(...bytes.subarray(0, 100)))?.[1];
  const name = sniffEncoding(bytes, {
    xml: kind !== 'html',
    transportLayerEncodingLabel: MIMEType.parse(contentType)?.parameters.get('charset'),
    defaultEncoding: declared && !/^utf-16/i.test(declared) ? (normalizeEncoding(declared) ?? undefined) : undefined,
  });
  const encoding = name.toLowerCase();
  return { text: legacyHookDecode(bytes, encoding), encoding };
}
