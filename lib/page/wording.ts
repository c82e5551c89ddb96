import type { Reason } from '../model/verdict';
import { reasonLabel, t } from '../platform/i18n';
import type { Sighting } from './protocol';

/** "Not found (404)" */
export const outcomeText = (reason: Reason, status: number): string =>
  status >= 400 ? t('popup_withStatus', reasonLabel(reason), String(status)) : reasonLabel(reason);

/** Where a link is that cannot be seen. */
export function sightingText(sighting: Sighting): string | undefined {
  switch (sighting.place) {
    case 'shown':
      return undefined;
    case 'absent':
      return t('popup_absent');
    case 'unseen-element':
      return t('popup_unseenElement', sighting.element);
    case 'hidden':
      return sighting.within ? t('popup_hiddenWithin', sighting.within) : t('popup_hidden');
  }
}
