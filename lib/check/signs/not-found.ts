import { type PageFacts, TITLE_PARTS } from '../../extract/page-facts';
import { anyPhrase } from '../../links/words';
import type { PageEvidence } from '../../model/found';

const ERROR_NAME =
  /\/(?:(?:error|err|page|custom|http)?[-_]?(?:404|410)(?:[-_]?(?:error|page|(?:page[-_]?)?not[-_]?found))?|(?:page|file|error)?[-_]?not[-_]?found|nicht-gefunden|page-introuvable)(?:\.\w+)?\/?$/i;
const ERROR_FOLDER = /^(?:\/(?:[a-z]{2}(?:[-_][a-z]{2})?|errors?|errordocs?|error[-_]?pages?|static|system|pages))*$/i;

/** Whether an address is that of an error page. `/issues/404` is not. */
export function isErrorAddress({ pathname, search }: URL): boolean {
  if (/^\?(?:404;|aspxerrorpath=)|[?&](?:error|err|status)=(?:404|not_?found)(?:&|$)/i.test(search)) return true;
  const match = ERROR_NAME.exec(pathname);
  return !!match && (!/^\/\d+(?:\/|\.\w+)?$/.test(match[0]) || ERROR_FOLDER.test(pathname.slice(0, match.index)));
}

/** A page with the error in its address may be about it, so only an invented sibling can tell. */
export const mayDiscussErrors = (url: URL): boolean => isErrorAddress(url) || /\b404\b|not.?found/i.test(url.pathname);

const MISSING = anyPhrase(`
  not found, (?:can.?t|cannot|can not|could ?n.t|could not|unable to) (?:seem to )?(?:be found|find|locate), nothing (?:was )?found,
  (?:does ?n.t|does not|no longer) exists?, (?:is )?no longer available, no such (?:page|file|article|user),
  (?:page|content|video) (?:is ?n.t |is not |not |un)available, page (?:is )?missing, page (?:has been|was) (?:removed|deleted),
  nicht gefunden, existiert (?:leider )?nicht, gibt es (?:leider )?nicht, introuvable, non trouvée?, n.existe (?:pas|plus),
  no (?:se ha )?encontrad[ao], no se (?:encuentra|encontró|pudo encontrar), no existe, não (?:foi )?encontrad[ao], não existe,
  non (?:è stata )?trovat[ao], non esiste, niet (?:worden )?gevonden, bestaat niet, hittades inte, kunde inte hittas, finns inte,
  ikke funnet, ikke fundet, finnes ikke, findes ikke, ei löy(?:dy|tynyt), nie (?:została )?znalezion[oa], nie istnieje,
  nenalezena, nebyla nalezena, nenájdená, nem található, nu a fost găsită, bulunamadı, δεν βρέθηκε, не найден, не существует,
  не знайден, не е намерена, غير موجود, لم يتم العثور, לא נמצא, یافت نشد, पृष्ठ नहीं मिला, ไม่พบหน้า, không tìm thấy,
  tidak ditemukan, 見つかりません, 存在しません, 찾을 수 없, 존재하지 않, 未找到, 找不到, 不存在`);
const CODE = /^\W*(?:(?:http|error|fehler|erreur|erro|errore|fout|ошибка|oops)\W*)*404(?:\W*(?:error|page))?\W*$/i;
const PAGE = anyPhrase(`
  page, \\burl\\b, article, document, \\bpost\\b, seite, p[aá]gina, sida, siden, sivu, stron, stránk, oldal, sayfa, σελίδα,
  страниц, сторінк, صفح, דף, पृष्ठ, หน้า, trang, halaman, ページ, 페이지, 页面, 頁面, 网页`);
/** A headline that discusses the error. */
const DISCUSSION = anyPhrase(`
  \\bhow\\b, \\bwhy\\b, \\bwhat\\b, \\bwhen\\b, \\bfix, solv, troubleshoot, \\bcustom, design, handl, \\bguide, \\bmeans?\\b, errors\\b, pages\\b,
  explained, \\bbug\\b, \\bissue\\b, \\w(?:error|exception)\\b, command not, module not, beheben, bedeutet, corriger, solucionar, \\?$`);

const isErrorLine = (line: string): boolean =>
  CODE.test(line) ||
  (line.length < 70 &&
    MISSING.test(line) &&
    (PAGE.test(line) || /404/.test(line) || line.replace(MISSING, '').replace(/file|sorry|oops|\W/gi, '').length < 3));

/** `sure` only when a page is headed as an error and says little else. */
export function notFoundSign({ title, heading, text }: PageFacts, words: number): PageEvidence['notFound'] {
  const headline = `${title}\n${heading}`;
  const lines = headline.split(TITLE_PARTS);
  const discusses = lines.some((line) => MISSING.test(line) && DISCUSSION.test(line));
  if (discusses && words >= 100) return undefined;
  if (lines.some(isErrorLine)) return words < 50 && !discusses ? 'sure' : 'maybe';
  if (MISSING.test(headline) || /\b404\b/.test(headline)) return words < 100 ? 'maybe' : undefined;
  if (words <= 12 && !DISCUSSION.test(headline) && text.split(/\n|\. /).some(isErrorLine)) return 'sure';
  if (words < 100) return MISSING.test(text) || /\b404\b/.test(text) ? 'maybe' : undefined;
  // A big template hides how little the page says, but the message still has a line of its own.
  return text.split('\n').some(isErrorLine) ? 'maybe' : undefined;
}
