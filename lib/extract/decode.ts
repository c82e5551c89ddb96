import { legacyHookDecode, normalizeEncoding } from '@exodus/bytes/encoding.js';
import sniffEncoding from 'html-encoding-sniffer';
import { MIMEType } from 'whatwg-mimetype';

export interface Decoded {
  text: string;
  encoding: string;
}

/** Where each kind of file names its own encoding, and within how many bytes. */
const DECLARATIONS: Record<'html' | 'xml' | 'css', [RegExp, number]> = {
  // The sniffer reads only 1,024 bytes, and browsers obey a later declaration too.
  html: [/<meta\s[^<>]{0,200}charset\s*=\s*["']?([\w:.-]+)/i, 65_536],
  xml: [/^<\?xml[^>]*encoding\s*=\s*["']([^"']+)/, 100],
  css: [/^@charset "([^"]+)";/, 100],
};
const UNDECLARED = 'undeclared';

function declaredIn(bytes: Uint8Array, kind: keyof typeof DECLARATIONS): string {
  const [pattern, length] = DECLARATIONS[kind];
  const start = legacyHookDecode(bytes.subarray(0, length), 'windows-1252').replace(/<!--.*?(?:-->|$)/gs, '');
  const declared = normalizeEncoding(pattern.exec(start)?.[1] ?? '');
  if (!declared) return kind === 'html' ? 'windows-1252' : 'utf-8';
  return declared.startsWith('utf-16') ? 'utf-8' : declared;
}

export function decode(bytes: Uint8Array, contentType: string, kind: keyof typeof DECLARATIONS): Decoded {
  const name = sniffEncoding(bytes, {
    xml: kind !== 'html',
    transportLayerEncodingLabel: MIMEType.parse(contentType)?.parameters.get('charset'),
    defaultEncoding: UNDECLARED,
  });
  const encoding = name === UNDECLARED ? declaredIn(bytes, kind) : name.toLowerCase();
  return { text: legacyHookDecode(bytes, encoding), encoding };
}
