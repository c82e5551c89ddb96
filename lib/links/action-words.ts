// What the action guard knows of addresses. Names are in lower case, without hyphens or underscores.
import { wordSet } from './words';

export const SIGN_OUT =
  /(?:log|sign)(?:me|user)?(?:out|off)|endsession|sessionend|killsession|destroysession|sessiondestroy|deauth|abmeld(?:en|ung)|ausloggen|d[eé]conn(?:exion|ecter|ection)|cerrarsesi[oó]n|desconectar|disconnetti|uitloggen|afmelden|loggaut|loggut|logud|wylog(?:uj|owanie)|odhlas(?:it|eni)|kirjauduulos|kijelentkezes|(?:terminar|encerrar)sess[aã]o|deconectare|cikisyap|oturumukapat|dangxuat|退出登录|登出|ログアウト|로그아웃/;

/** These end a login only when they stand alone: `/sair`, but not `/sairam`. */
export const SIGN_OUT_ALONE = wordSet('salir sair esci cikis vyhod vykhod выход keluar tuichu 退出 disconnect');

/** These end a login as the name of a program, or under a folder for logins: `/exit.php`, `/session/end`. */
export const LEAVING_VERBS = wordSet('destroy end exit quit slo');
export const LOGIN_FOLDERS = wordSet('session sessions user account auth saml saml2 sso');

/** Under one of these a sign-out is real, even in an application that is mounted at `/help` or `/library`. */
export const ACCOUNT_FOLDERS = wordSet('user users account accounts member members session sessions access login');

/** Words that may stand beside a sign-out in the name of an endpoint, as in `user_logout`. */
export const ENDPOINT_WORDS = wordSet(`
  user users account member customer client admin auth oauth oauth2 oidc openid saml saml2 sso cas session sessions
  do perform process ajax api app web site wp my secure security spring j ibm force global single local portal
  all everywhere now confirm handler action page servlet controller link url redirect request special spezial spécial especial se v1 v2 2 callback`);

/** Verbs that are an action wherever they stand alone. */
export const STRONG_VERBS = wordSet(`
  delete del remove destroy trash untrash purge erase wipe revert rollback undelete revoke deactivate unpublish
  unwatch unfollow unlike unstar unlock unban unblock unlink uninstall upvote downvote impersonate masquerade switchuser
  dodelete deleteaccount deletemyaccount closeaccount removefromcart clearcache flushcache
  addtocart addtobasket addtobag addtowishlist addtocompare emptycart clearcart markread markallread markasread
  loeschen löschen entfernen supprimer effacer eliminar borrar excluir apagar elimina verwijderen verwijder usun radera`);

/** Verbs that are also topics and folders. They count beside an id, or as the value of `action`. */
export const WEAK_VERBS = wordSet(`
  edit approve unapprove reject accept decline deny cancel confirm activate enable disable publish lock close reopen
  resolve restore reset clear flush toggle vote like follow watch star flag spam ban block subscribe join leave move
  rename duplicate clone merge assign hide unhide pin unpin mute kill stop restart reboot shutdown retry rebuild
  resend send save update install drop truncate empty add archive unarchive complete protect unprotect submit
  terminate suspend discard dismiss favorite favourite checkin promote demote regenerate refund pay done
  change mark bookmark fave finish undo kick void rotate poweroff reindex
  bearbeiten modifier editar modifica bewerken edytuj`);

/** Weak verbs that are no topics at the end of a path: `/posts/my-trip/publish`. */
export const CLOSING_VERBS = wordSet(`
  approve unapprove reject decline cancel publish enable disable toggle restore reopen ban flush
  kill truncate unarchive unhide unpin terminate suspend`);

/** Weak verbs that are a device's buttons even as the whole path. */
export const POWER_VERBS = wordSet('restart reboot shutdown poweroff');

/** Words that are verbs only on one of certain things: `/messages/5/read`, but not `/books/5/read`. */
export const VERBS_ON_THINGS = [
  { things: wordSet('message messages notification notifications inbox'), verbs: wordSet('read unread seen') },
  {
    things: wordSet('job jobs pipeline pipelines workflow workflows task tasks'),
    verbs: wordSet('build buildwithparameters run rerun trigger deploy start'),
  },
];

/** Things of the visitor's own, on which any verb acts: `/cart/clear`, `/account/close`. */
export const OWN_THINGS = wordSet('cart basket wishlist cache session account subscription');

/** After these, an id names something to read: `/archive/2011`, `/watch/123`. */
export const ALSO_NOUNS = wordSet(`
  archive watch update star pin block flag drop install move clear lock change mark bookmark`);

/** Values of `action` and its like that no verb gives away. */
export const ACTION_VALUES = wordSet('draft draftdel recover markpatrolled formedit rm out exit quit');

export const ACTION_KEYS = wordSet(`
  action act a do op operation cmd command task mode fn func function method event fuseaction veaction sa wa aktion accion`);

/** Keys that carry a proof that the signed-in user meant it. */
export const TOKEN_KEY =
  /csrf|xsrf|nonce$|logouttoken$|^(?:sectok|sesskey|sesc|atltoken|authenticitytoken|formkey|formtoken|formhash|securitytoken|requestverificationtoken|requesttoken|mypostkey|logouthash|logoutkey|actiontoken|edittoken|pauth|sessid|crumb|jenkinscrumb)$/;

/** Keys whose value works once. */
export const ONE_TIME_KEY =
  /^(?:token|otp|ott|oobcode|tokenhash|magic|magiclink|logincode|samlart|samlresponse|(?:reset|resetpassword|passwordreset|confirm|confirmation|verify|verification|activation|invite|invitation|unlock|unsubscribe|unsub|login|signin|auth|magic|onetime|email)(?:token|key|code|hash))$/;

/** Keys that are secret only in an address that is guarded anyway. */
export const SECRET_KEY = /token|secret|signature|^(?:key|code|hash|sig|ticket|auth|sid|k|t|h)$/;

export const UNSUBSCRIBE =
  /^(?:(?:email|newsletter|list|mail|do|oneclick)?(?:unsubscribe|unsub|optout)(?:all|me|user|email|confirm|link)?|abbestellen|austragen|desinscription|desabonnement|desabonner|darsedebaja|descadastrar|uitschrijven)$/;

/** Steps of a mailed link, which count when a secret follows. */
export const ONE_TIME_STEP =
  /^(?:(?:email|account|user|password)?(?:verify|verification|confirm|confirmation|activate|activation|reset)(?:email|account|password|subscription)?|(?:accept)?(?:invite|invitation)s?|magic(?:link|login)?|autologin|onetime(?:login)?|callback|rsvp)$/;

export const ADMIN_AREAS = wordSet(`
  admin wpadmin administrator admincp modcp adm acp phpmyadmin adminer cpanel siteadmin
  adminpanel controlpanel backoffice typo3 umbraco`);

/** Subdomains that hold manuals. Those such as `help` and `library` hold applications just as often. */
export const MANUAL_HOSTS = wordSet('docs doc documentation manual reference');

/** Folders whose pages, however deep, are about things. */
export const MANUALS = wordSet(`
  docs doc documentation reference ref manual man guide guides handbook tutorial tutorials learn howto help kb faq
  developer developers sql syntax library commands cli methods functions javadoc apidocs blob tree`);

/** Folders whose children are named after their subjects. What lies deeper may be an action on one. */
export const SUBJECT_FOLDERS = wordSet(`
  wiki blog news articles tag tags tagged topics category dictionary define definition glossary package packages
  crates project r author authors`);

/** Folders and keys that mark an address as an image's, where a token is only a signature. */
export const MEDIA_WORDS = wordSet('img image images media avatar avatars thumb thumbs thumbnail photo photos w width');

export const SCRIPT_ENDINGS = wordSet('php php3 php5 phtml asp aspx ashx jsp jspa jsf do action cgi pl cfm');

export const FILE_ENDINGS = wordSet(`
  png jpg jpeg gif webp avif svg ico bmp css js mjs map woff woff2 ttf otf eot mp3 mp4 m4a webm ogg wav m3u8 vtt
  pdf zip gz tgz xz bz2 txt md rst epub doc docx xls xlsx ppt pptx`);

/** Sites where the ordinary address of a document ends in `/edit`. */
export const EDIT_IS_VIEW = wordSet('docs.google.com script.google.com canva.com lucid.app');

/** Every address that the guard refuses holds one of these, in some case. For filters that cannot run code. */
export const GUARD_WORDS: string[] = [
  ...new Set([
    // Any query may hold a token, and an escape or a separator may hide a word.
    ...wordSet(`? % out off sess auth abmeld auslog conn cerrar uitlog afmeld logga logg logud wylog odhlas ulos kijelent
      conect kapat xuat unsub abbest austrag desinscr desabon baja descad uitschr verif activat reset invit magic login time callback rsvp
      adm acp modcp panel office mark cart make set csrf xsrf nonce tok key hash sesc crumb exit quit slo`),
    ...SIGN_OUT_ALONE,
    ...STRONG_VERBS,
    ...WEAK_VERBS,
    ...VERBS_ON_THINGS.flatMap(({ things }) => [...things]),
    ...ADMIN_AREAS,
  ]),
].filter((word, _, all) => /^[!-~]+$/.test(word) && !all.some((other) => other !== word && word.includes(other)));
