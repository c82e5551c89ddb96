import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { t } from '../../lib/platform/i18n';
import { Icon } from '../ui/Icon';
import { setQuery, useRoute } from '../ui/router';

/** A search that lives in the address. The slash key leads to it. */
export function SearchBox({ label, parameter = 'q' }: { label: string; parameter?: string }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    const focus = (event: KeyboardEvent): void => {
      if (event.key !== '/' || (event.target as Element).closest('input, textarea, select, dialog')) return;
      event.preventDefault();
      input.current?.select();
    };
    addEventListener('keydown', focus);
    return () => removeEventListener('keydown', focus);
  }, []);
  return (
    <span class="search-box">
      <Icon name="search" size={14} />
      <input
        ref={input}
        type="search"
        aria-label={label}
        placeholder={label}
        title={t('report_searchHint')}
        spellcheck={false}
        value={useRoute().query.get(parameter) ?? ''}
        onInput={(event) => setQuery({ [parameter]: event.currentTarget.value }, { replace: true })}
      />
    </span>
  );
}
