import { TokenType, tokenizer } from '@csstools/css-tokenizer';
import type { FoundLink } from '../model/found';
import type { Resolver } from './resolve';

const MAY_LINK = /url\(|@import|image-set\(|\\/i;
/** Functions whose string arguments are addresses. */
const TAKES_ADDRESSES = /^(?:url|src|(?:-webkit-)?image-set)$/;
/** The addresses in the prelude of these rules are names or tests, and never fetched. */
const NAMING_RULES = /^(?:namespace|supports|(?:-moz-)?document)$/;

/** The links in a style sheet, a style element or a style attribute. */
export function linksInCss(css: string, resolve: Resolver): FoundLink[] {
  const links: FoundLink[] = [];
  if (!MAY_LINK.test(css)) return links;
  const tokens = tokenizer({ css });
  const functions: string[] = [];
  let rule = '';

  function add(reference: string): void {
    // A bare fragment names an element of whichever page uses the style.
    const url = NAMING_RULES.test(rule) || reference.startsWith('#') ? undefined : resolve(reference);
    if (url) links.push({ url, element: 'css', use: rule === 'import' ? 'style' : 'file', text: '' });
    if (rule === 'import') rule = 'supports';
  }

  for (let token = tokens.nextToken(); token[0] !== TokenType.EOF; token = tokens.nextToken()) {
    switch (token[0]) {
      case TokenType.AtKeyword:
        rule = token[4].value.toLowerCase();
        break;
      case TokenType.Semicolon:
      case TokenType.OpenCurly:
      case TokenType.CloseCurly:
        rule = '';
        functions.length = 0;
        break;
      case TokenType.Function:
        functions.push(token[4].value.toLowerCase());
        break;
      case TokenType.OpenParen:
        functions.push('');
        break;
      case TokenType.CloseParen:
        functions.pop();
        break;
      case TokenType.URL:
        add(token[4].value);
        break;
      case TokenType.String:
        if (rule === 'import' || TAKES_ADDRESSES.test(functions.at(-1) ?? '')) add(token[4].value);
    }
  }
  return links;
}
