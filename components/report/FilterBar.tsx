import type { JSX } from 'preact';
import { elementsIn } from '../../lib/model/element';
import { REASONS } from '../../lib/model/verdict';
import { reasonLabel, t } from '../../lib/platform/i18n';
import { NOTE_NAMES } from '../../lib/report/notes';
import { FILTER_FIELDS, type Filter, type FilterField, STATUS_CLASSES } from '../../lib/views/filter';
import { STANDINGS, type Standing } from '../../lib/views/run-view';
import type { Tally } from '../../lib/views/tally';
import { Button } from '../ui/Button';
import { Icon } from '../ui/Icon';
import { setQuery } from '../ui/router';
import { elementLabel, noteLabel, StandingIcon, standingLabel, statusLabel } from './labels';
import { SearchBox } from './SearchBox';

interface Props {
  filter: Filter;
  tally: Tally;
}

type Choice = [value: string, label: string];

export const clearFilter = (): void => setQuery(Object.fromEntries(FILTER_FIELDS.map((field) => [field, undefined])));

function Select({
  field,
  value = '',
  choices,
}: {
  field: Exclude<FilterField, 'q' | 'verdict' | 'domain'>;
  value?: string;
  choices: Choice[];
}): JSX.Element | null {
  if (!value && choices.length < (field === 'note' ? 1 : 2)) return null;
  const label = t(`report_filter_${field}`);
  return (
    <select
      class="filter"
      aria-label={label}
      data-set={value !== ''}
      value={value}
      onChange={(event) => setQuery({ [field]: event.currentTarget.value })}
    >
      <option value="">{value ? t('report_any') : label}</option>
      {choices.map(([name, text]) => (
        <option key={name} value={name}>
          {text}
        </option>
      ))}
    </select>
  );
}

export function FilterBar({ filter, tally }: Props): JSX.Element {
  const present = <Name extends string>(
    names: readonly Name[],
    counts: ReadonlyMap<unknown, number>,
    label: (name: Name) => string,
    chosen?: string,
  ): Choice[] =>
    names
      .filter((name) => counts.has(name) || name === chosen)
      .map((name) => [name, `${label(name)} (${(counts.get(name) ?? 0).toLocaleString()})`]);
  const scopes: Choice[] = [
    ['internal', t('report_internal')],
    ['external', t('report_external')],
  ];
  return (
    <>
      <SearchBox label={t('report_searchLinks')} />
      <Select
        field="reason"
        value={filter.reason}
        choices={present(REASONS, tally.reasons, reasonLabel, filter.reason)}
      />
      <Select
        field="status"
        value={filter.status}
        choices={present(STATUS_CLASSES, tally.statuses, statusLabel, filter.status)}
      />
      <Select field="scope" value={filter.scope} choices={scopes} />
      <Select
        field="element"
        value={filter.element}
        choices={elementsIn(tally.elements).map((name) => [name, elementLabel(name)])}
      />
      <Select field="note" value={filter.note} choices={present(NOTE_NAMES, tally.notes, noteLabel, filter.note)} />
      {filter.domain && (
        <button type="button" class="chip" aria-pressed="true" onClick={() => setQuery({ domain: undefined })}>
          {filter.domain}
          <Icon name="close" size={12} />
        </button>
      )}
      {Object.values(filter).some(Boolean) && (
        <Button variant="quiet" small onClick={clearFilter}>
          {t('report_clear')}
        </Button>
      )}
    </>
  );
}

export function VerdictChips({ filter, tally }: Props): JSX.Element {
  const chosen = filter.verdict?.split(',') ?? [];
  const toggle = (standing: Standing): void =>
    setQuery({ verdict: STANDINGS.filter((each) => chosen.includes(each) !== (each === standing)).join() });
  return (
    <fieldset class="row wrap grow chips" aria-label={t('report_column_verdict')}>
      {STANDINGS.filter((standing) => tally.standings.has(standing) || chosen.includes(standing)).map((standing) => (
        <button
          key={standing}
          type="button"
          class="chip"
          aria-pressed={chosen.includes(standing)}
          onClick={() => toggle(standing)}
        >
          <StandingIcon standing={standing} />
          {standingLabel(standing)}{' '}
          <span class="muted number">{(tally.standings.get(standing) ?? 0).toLocaleString()}</span>
        </button>
      ))}
    </fieldset>
  );
}
