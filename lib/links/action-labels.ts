// Link texts that give an action away. A text counts only when it is the whole phrase.
import { phraseList } from './words';

const table = (phrases: string): Set<string> => new Set(phraseList(phrases));

/** Leaving a login or a mailing list. These count on nearly any address. */
export const LEAVING = table(`
  log out, logout, log off, logoff, sign out, signout, sign off, log me out, sign me out, end session, switch user,
  log out everywhere, log out of all devices, sign out everywhere, sign out of all devices,
  abmelden, ausloggen, abmeldung, déconnexion, deconnexion, se déconnecter, me déconnecter, déconnecter,
  cerrar sesión, cerrar sesion, cerrar la sesión, desconectar, desconectarse, salir, tanca la sessió,
  sair, terminar sessão, encerrar sessão, esci, disconnetti, disconnettiti, uitloggen, afmelden, log uit,
  logga ut, logg ut, log ud, log af, kirjaudu ulos, wyloguj, wyloguj się, odhlásit, odhlásit se, odhlásiť sa, odjava,
  kijelentkezés, deconectare, çıkış, çıkış yap, çikiş, çikiş yap, oturumu kapat, αποσύνδεση, выйти, выход, вийти, вихід, изход,
  تسجيل الخروج, خروج, התנתק, התנתקות, יציאה, लॉग आउट, साइन आउट, ออกจากระบบ, đăng xuất, keluar, log keluar,
  ログアウト, サインアウト, 로그아웃, 退出, 退出登录, 注销, 登出, 安全退出, 退出登入,
  odjavi se, одјава, одјави се, logi välja, atsijungti, iziet, выйсці, шығу, surt, লগ আউট, लॉगआउट, ล็อกเอาต์,
  unsubscribe, unsubscribe here, unsubscribe me, unsubscribe from this list, unsubscribe from all,
  click here to unsubscribe, one click unsubscribe, opt out, cancel subscription, stop these emails,
  abbestellen, newsletter abbestellen, newsletter abmelden, austragen, se désabonner, se désinscrire, désinscription,
  désabonnement, darse de baja, darme de baja, cancelar suscripción, cancelar inscrição, descadastrar, disiscriviti,
  annulla iscrizione, uitschrijven, avregistrera, avsluta prenumeration, afmeld, wypisz się, отписаться, відписатися,
  abonelikten çık, إلغاء الاشتراك, 配信停止, 配信解除, 退会, 退订, 取消订阅, 取消訂閱, 구독 취소, 수신거부`);

/** Verbs that also head articles. These count unless the address is that of something to read. */
export const CHANGING = table(`
  delete, remove, destroy, erase, purge, trash, move to trash, empty trash, discard, revert, rollback, roll back,
  undo, restore, revoke, deactivate, disable, approve, reject, decline, unpublish, publish, ban, unban, unlock,
  mark as read, mark all as read, mark all read, mark as spam, report spam, upvote, downvote, vote up, vote down,
  unfollow, unwatch, stop watching, add to cart, add to basket, add to bag, add to wishlist, empty cart, clear cart,
  clear cache, cancel order, close account, confirm email, verify email, confirm my email, verify my email,
  confirm subscription, activate account, accept invitation, impersonate, leave group, leave team, cancel booking,
  edit, edit this page, bearbeiten, modifier, editar, modifica, bewerken, редактировать, 編集, 编辑,
  löschen, entfernen, in den warenkorb, supprimer, effacer, retirer, ajouter au panier, eliminar, borrar, quitar,
  añadir al carrito, excluir, apagar, remover, adicionar ao carrinho, elimina, cancella, rimuovi, aggiungi al carrello,
  verwijderen, verwijder, ta bort, radera, slett, slet, poista, usuń, smazat, odstranit, törlés, șterge, sil, διαγραφή,
  удалить, в корзину, видалити, حذف, מחק, हटाएं, ลบ, xóa, hapus, 削除, 削除する, カートに入れる, 삭제, 删除, 刪除, 移除,
  احذف, מחיקה, изтриване, избриши, obriši, izbriši, vymazat, zmazať, kustuta, ištrinti, dzēst, suprimir, 加入购物车`);

/** A verb with a short object: "Delete this comment", "Konto löschen", "Log out (ada)". */
export const CHANGING_WITH_OBJECT =
  /^(?:delete|remove|supprimer|eliminar|borrar|excluir|elimina|verwijder|usuń|удалить)(?: (?:this|my|all|the|selected|from|ce|cette|le|la|mon|el|este|mi))? \S+$|^\S+ (?:löschen|entfernen|verwijderen)$|^\S{1,8}を削除(?:する)?$/;

/** With the user's name, or after the name of an icon font's glyph. */
export const LEAVING_WITH_NAME =
  /^(?:log ?out|log ?off|sign ?out|abmelden|déconnexion|cerrar sesión|выйти|выход)(?: ?[([][^)\]]+[)\]]| (?:of|from|as) \S+(?: \S+)?|:? \S+)$|^unsubscribe from |^(?:logout|exit_to_app|power_settings_new) ?(?:log|sign) ?out$|^exit_to_app$/;
