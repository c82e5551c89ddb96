import { describe, expect, test } from 'vitest';
import { readMarkup } from '../../lib/extract/document';
import { GUARD_WORDS } from '../../lib/links/action-words';
import { actionInAddress, maskTokens } from '../../lib/links/guard';

const SITE = 'https://site.example.com';
const list = (text: string) => text.trim().split(/\s+/);
const signOf = (address: string) => actionInAddress(new URL(address, SITE));
const actionOf = (markup: string) => readMarkup(markup, `${SITE}/here`, { links: true }).links[0]?.action;

const REFUSED = {
  'sign-out': list(`
    /logout /LogOff/ /account/log-out /users/sign_out /signout.php /logout.html /logout;jsessionid=1 /%6Cogout /Account/LogOff
    /user_logout.php /doLogout.do /j_spring_security_logout /auth/logout/all /logout.json /blog/logout /wiki/logout.action
    /wiki/Special:UserLogout /index.php?title=Special:UserLogout&returnto=A /wiki/Spezial:Abmelden /?logout /?logout=1
    /wp-login.php?action=logout /ucp.php?mode=logout /index.php?task=user.logout /?q=user/logout /index.php?page=logout
    /index.php?route=account/logout /abmelden /deconnexion /d%C3%A9connexion /cerrar-sesion /sair /uitloggen /wyloguj
    /session/destroy /oidc/end_session /index.php?app=core;action=logout /my-account/customer-logout/ /?mylogout=
    /session/end /user/exit /quit.php /saml/slo /auth/logout-callback /owa/logoff.owa /adfs/ls/?wa=wsignout1.0 /pkmslogout
    /opac-main.pl?logout.x=1 /apex/custom_auth.logout /terminar-sessao /cikis-yap /dang-xuat /%EB%A1%9C%EA%B7%B8%EC%95%84%EC%9B%83
    https://help.example.com/access/logout https://library.example.org/user/logout https://docs.example.com/users/sign_out
    https://docs.example.com/api/auth/signout https://docs.example.com/en/accounts/logout/ /library/user/logout /help/account/logout`),
  token: list(`
    /post.php?post=1&_wpnonce=ab12 /doku.php?id=a&sectok=ab12 /mod.php?sesskey=ab12 /Flow.jspa?atl_token=ab /x?csrf_token=a
    /x?csrfKey=a /x?authenticity_token=a /x?form_key=a /x?_token=abc /x?__RequestVerificationToken=a /checkout/form_key/Ab12Cd34/
    /login.php?horde_logout_token=a /viewtopic.php?t=2&watch=topic&hash=ab12cd34 /viewforum.php?hash=ab12cd34&mark=topics`),
  verb: list(`
    /notes/3/delete /docs/3/edit /notes/delete/3 /delete.php?id=3 /articles/my-trip/delete /docs/budget/delete /tags/red/edit
    /pages/removepage.action?pageId=5 /deleteUser?id=4 /comment_delete.php?c=4 /shop/?add-to-cart=12 /cart/add/12 /cart/clear
    /cart?remove_item=0a1b2c3d4e /doku.php?id=a&do=edit /doku.php?do[edit]=1 /w/index.php?title=A&action=purge /?delete=5
    /?action=delete_post&id=3 /?cmd=del&n=3 /orders/7/cancel /posts/7/publish /comments/7/approve /vote?id=3&how=up
    /issues/7/watch /x?_method=DELETE /delete/photo.jpg /files/5/delete/a.pdf /projects/a/wiki/Start/edit /beitrag/3/loeschen
    /items/0a1b2c3d-1111-2222-3333-444455556666/archive /notifications/mark-all-read /2020/05/trip/delete /delete-item/5
    /bin/edit/Main/Start /posts/3/toggle-visibility /users/3/make-admin /threads/3/mark_unread /posts/my-trip/publish
    /account/close /settings/delete-account /job/a/doDelete /orders/3/refund /keys/3/regenerate /?_switch_user=bob
    /cart/change?line=1&quantity=0 /todo/complete/5 /users/5/kick /invoices/5/void /reboot.cgi /delpost.php?id=3 /5/archive /5/lock
    /messages/5/read /notifications/9/seen /job/site/build /job/site/build?delay=0sec /pipelines/4/run /restart /shutdown/
    /ajax.php?fn=deleteItem&id=3 https://kb.example.com/notes/my-trip/delete https://docs.example.com/books/a/page/b/edit`),
  admin: list(
    '/wp-admin/ /blog/wp-admin/options.php /admin /admin/users /en/admin/ /administrator/index.php /doku.php?do=admin',
  ),
  'one-time': list(`
    /unsubscribe?id=1 /email/unsubscribe/abc /opt-out?u=1 /auth/callback/email?token=abc123 /verify-email/a1b2c3d4e5
    /reset-password?key=abc /users/confirmation?confirmation_token=x /invite/Zx81Qp0a /cb?code=a1b2c3d4&state=x`),
};

const ORDINARY = list(`
  / /sql-delete.html /delete.html /help/how-to-delete-a-note /blog/logout-design-tips /blog/delete /2020/05/delete/ /tags/logout
  /wiki/Delete /wiki/Logout /wiki/Admin /wiki/Edit /docs/api/auth/logout /docs/commands/delete /docs/admin/ /docs/api/delete
  /en-US/docs/Web/API/Element/remove /manual/en/function.unlink.php /list?page_token=abc /list?pageToken=abc /a.png?token=abc123
  /images/4f2a?token=abc123 /a.jpg?X-Amz-Signature=ab12&X-Amz-Security-Token=ab /?action=view /?do=search&q=delete
  /search?q=logout /index.php?title=Logout /index.php?title=Delete&action=history /login?next=/logout /watch?v=abc123 /archive/2011
  /editor /editorial/5 /editions/2 /credits /catalogoutlet /blogoutreach /deleted-scenes /removals?id=3 /author/admin /join
  /icons/delete/large.png /img/logout.png /admin/style.css /subscribe /cart /confirm /reset-password /news/5/delete-your-data-now
  /questions/123/delete-a-branch /questions/123/remove-duplicates /remove-background /products/lock?id=4 /star/5 /?delete=0
  /administration/mayor /exit /stories/end /3/install/ /climate/change /team/mark /keluarga /deliver.php?id=3 /a?hash=ab12cd34
  /docs/api/logout /docs/user/logout.html /docs/api/auth.logout /help/how-to-logout https://docs.example.com/guides/security/logout
  /books/5/read /messages/5 /jobs/build /job/site/lastBuild /docs/jobs/cron/run /blog/restart /restart.html /restart/stories
  /administration-of-justice /clear-skies/4 /?mode=list /forum/viewtopic.php?f=1&t=2 /?s=unsubscribe /wiki/Help:Delete
  https://docs.google.com/document/d/1a2b3c/edit https://docs.npmjs.com/policies/unpublish https://example.org/page?edition=2`);

describe('an address', () => {
  for (const [sign, addresses] of Object.entries(REFUSED)) {
    test(`is refused as ${sign}`, () => {
      const missed = addresses.filter((address) => (sign === 'token' ? !signOf(address) : signOf(address) !== sign));
      expect(missed).toEqual([]);
    });
  }

  test('passes when it is an ordinary page', () => {
    expect(ORDINARY.filter(signOf)).toEqual([]);
  });

  test('that is refused holds a word that filters can look for', () => {
    const hidden = Object.values(REFUSED)
      .flat()
      .filter((address) => !GUARD_WORDS.some((word) => address.toLowerCase().includes(word)));
    expect(hidden).toEqual([]);
  });
});

describe('a link', () => {
  test.each([
    '<a href="/s/end">Abmelden</a>',
    '<a href="/bye.html">» Log&nbsp;out</a>',
    '<a href="/s/9">Sign out (ada)</a>',
    '<a href="/s/9">Log out ada</a>',
    '<a href="/s/9">Se déconnecter</a>',
    '<a href="/s/9">ログアウト</a>',
    '<a href="/s/9">Выйти</a>',
    '<a href="/s/9">ÇIKIŞ YAP</a>',
    '<a href="/s/9"><i class="material-icons">exit_to_app</i> Sign out</a>',
    '<a href="/s/9" aria-label="Sign out">ada</a>',
    '<a href="/s/9"><img src="x.png" alt="Delete"></a>',
    '<a href="/s/9" title="Delete this comment">×</a>',
    '<a href="/s/9"><svg><title>Remove</title></svg></a>',
    '<a href="/x.php?n=4">Konto löschen</a>',
    '<a href="https://mail.example.net/c/Zx81">Unsubscribe</a>',
  ])('is refused for its words: %s', (markup) => expect(actionOf(markup)).toBe('text'));

  test.each([
    '<a href="/items/4" data-method="delete">x</a>',
    '<a href="/items/4" DATA-TURBO-METHOD=POST>x</a>',
    '<a href="/items/4" data-confirm="Sure?">x</a>',
    '<a href="/items/4" hx-delete="/items/4">x</a>',
    `<a href="/items/4" onclick="return window.confirm('Sure?')">x</a>`,
    '<a href="/s/9"><i class="fa fa-sign-out"></i></a>',
  ])('is refused for its markup: %s', (markup) => expect(actionOf(markup)).toBe('markup'));

  test.each([
    '<a href="sql-delete.html">DELETE</a>',
    '<a href="/wiki/Delete" title="Delete">Delete</a>',
    '<a href="/wiki/Logout">Logout</a>',
    '<a href="imaplib.html#imaplib.IMAP4.logout">logout</a>',
    '<a href="/api/client">unsubscribe()</a>',
    '<a href="stdtypes.html">remove</a>',
    '<a href="/p/4">How to log out of everything</a>',
    '<a href="/p/4">Delete a branch</a>',
    '<a href="/blog/remove-duplicates">Remove duplicates</a>',
    '<a href="/p/4" data-method="get">x</a>',
    '<a href="#top" onclick="return confirm(1)">Delete</a>',
  ])('passes: %s', (markup) => expect(actionOf(markup)).toBeUndefined());
});

test('secrets are masked, and the rest of an address is left as it is', () => {
  expect(maskTokens(`${SITE}/post.php?post=1&action=trash&_wpnonce=ab12#top`)).toBe(
    `${SITE}/post.php?post=1&action=trash&_wpnonce=***#top`,
  );
  expect(maskTokens(`${SITE}/verify/a1b2c3d4e5?token=x&lang=en`)).toBe(`${SITE}/verify/***?token=***&lang=en`);
  expect(maskTokens(`${SITE}/notes/3/delete`)).toBe(`${SITE}/notes/3/delete`);
});
