import { type PageFacts, TITLE_PARTS } from '../../extract/page-facts';
import { nameOf } from '../../links/route';
import { anyPhrase, isUnder, unescaped, wordSet } from '../../links/words';

/** Hosts that do nothing but sign people in. */
const SIGN_ON_HOSTS = wordSet(`
  accounts.google.com login.microsoftonline.com login.live.com login.windows.net b2clogin.com appleid.apple.com
  idmsa.apple.com id.atlassian.com login.salesforce.com login.yahoo.com signin.aws.amazon.com amazoncognito.com
  cloudflareaccess.com duosecurity.com login.ubuntu.com`);
const SIGN_ON_LABEL = /^(?:login|signin|logon|sso|idp|adfs)\.[^.]+\./;

const LOGIN_NAME =
  /^(?:wp|user|users|account|member|customer|admin|do|sso|service|special|specialuser|auth)?(?:login|logon|signin|signon)(?:form|page|required)?$|^(?:sso|authwall|authenticate|anmelden|anmeldung|einloggen|connexion|iniciarsesion|inloggen|loggain|zaloguj|accedi)$/;
const LOGIN_PATH =
  /\/(?:oauth2?(?:\/v[\d.]+)?\/auth(?:orize)?|openid-connect\/auth|sessions?\/new|adfs\/ls|idp\/profile\/saml2|auth)\/?$/i;
const LOGIN_QUERY =
  /[?&](?:(?:do|action|mode|view|page|op)=log[io]n|title=Special(?::|%3A)UserLogin|SAMLRequest=[^&]+)(?:&|$)/i;
const ABOUT_LOGINS = /\/(?:wiki\/[^/:]+$|(?:docs?|help|tags?|questions|reference|blob|tree)\/.+\/)/;

export function isLoginAddress(url: URL): boolean {
  const { hostname, pathname } = url;
  if (isUnder(hostname, SIGN_ON_HOSTS) || SIGN_ON_LABEL.test(hostname) || LOGIN_QUERY.test(url.search)) return true;
  if (ABOUT_LOGINS.test(pathname) && !url.search) return false;
  const names = pathname.replace(/;.*/, '').split('/').filter(Boolean);
  return LOGIN_PATH.test(pathname) || names.slice(-2).some((name) => LOGIN_NAME.test(nameOf(unescaped(name)).plain));
}

const SIGN_IN = anyPhrase(`
  \\b(?:log|sign)[ -]?[io]n\\b, welcome back, authentication required, password (?:required|protected), session (?:has )?expired,
  anmeld(?:en|ung), einloggen, connexion, se connecter, identifiez-vous, inici(?:ar|a|o de) sesi[oó]n, \\bacceder\\b,
  \\bentrar\\b, iniciar sessão, \\baccedi\\b, inloggen, aanmelden, logga in, logg inn, log ind, kirjaudu, zaloguj, logowanie,
  přihlá[sš], bejelentkezés, giriş yap, oturum aç, вход, войти, увійти, авторизация, σύνδεση, تسجيل الدخول, התחבר,
  ログイン, サインイン, 로그인, 登录, 登入, đăng nhập, เข้าสู่ระบบ`);
const DENIED = anyPhrase(`
  (?:permission|access) denied, (?:must|need to|have to) (?:be )?(?:log|sign)(?:ged|ed)? ?in, (?:log|sign) ?in to continue,
  please (?:log|sign) ?in, forgot to log ?in, zugriff verweigert`);
const PROVIDER = /(?:continue|sign in|log in) with \w/i;

/** Whether signing in is the page's point. A page with a login box beside its own content is no login page. */
export function isLoginPage(facts: PageFacts, words: number): boolean {
  const { title, heading, text, linkText, passwordFields, nameFields, otherFields } = facts;
  // Two password fields choose a password; many fields register or order.
  if (passwordFields > 1 || nameFields + otherFields > 3 || words > 300) return false;
  if (passwordFields + nameFields === 0)
    return words < 40 && title.length < 40 && SIGN_IN.test(title) && PROVIDER.test(`${text} ${linkText}`);
  const headline = `${title}\n${heading.split('\n')[0]}`;
  if (passwordFields === 0) return words < 80 && otherFields === 0 && SIGN_IN.test(headline);
  if (title.split(TITLE_PARTS).some((part) => SIGN_IN.test(part) && /^\W*(?:to .*)?$/.test(part.replace(SIGN_IN, ''))))
    return true;
  if (SIGN_IN.test(headline) || DENIED.test(headline)) return words < 100;
  if (words < 60 && DENIED.test(text)) return true;
  return words <= 20 && linkText.length < 120;
}
