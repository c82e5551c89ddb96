import browser from 'webextension-polyfill';
import type { MessageKey } from '../model/message';
import type { Reason } from '../model/verdict';

/** A string from `_locales`, with `$1`, `$2` and so on filled in. */
export const t = (key: MessageKey, ...values: (string | number)[]): string =>
  browser.i18n.getMessage(
    key,
    values.map((value) => (typeof value === 'number' ? value.toLocaleString() : value)),
  );

type Underscored<T extends string> = T extends `${infer Head}-${infer Tail}` ? `${Head}_${Underscored<Tail>}` : T;

/** Message names cannot hold a hyphen. */
export const underscored = <T extends string>(name: T): Underscored<T> => name.replaceAll('-', '_') as Underscored<T>;

/** A few words for a list. */
export const reasonLabel = (reason: Reason): string => t(`reason_${underscored(reason)}`);

/** A plain sentence, with what to do about it. */
export const reasonAdvice = (reason: Reason): string => t(`advice_${underscored(reason)}`);
