import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import * as v from 'valibot';
import { allRuns } from '../../lib/db/runs';
import { parseAddress } from '../../lib/links/address';
import { type Rule, ruleMatcher } from '../../lib/links/rules';
import type { Link } from '../../lib/model/link';
import type { Run } from '../../lib/model/run';
import { t } from '../../lib/platform/i18n';
import { ruleSchema } from '../../lib/settings/rule';
import { Address } from '../ui/Address';
import { Button, IconButton } from '../ui/Button';
import { Field } from '../ui/Field';
import { formatTime, plural } from '../ui/format';
import { useLive } from '../ui/useLive';
import { useRunContents } from '../ui/useRunContents';
import type { Errors } from './errors';
import { Select } from './Select';
import { TextField } from './TextField';

const MOST_SHOWN = 5;
const MATCHES = ruleSchema.entries.match.options;
const EFFECTS = ruleSchema.entries.effect.wrapped.options;

function Matches({ rule, links }: { rule: Rule; links: readonly Link[] }): JSX.Element | null {
  const matched = useMemo(() => {
    if (!v.is(ruleSchema, rule)) return undefined;
    const matches = ruleMatcher(rule);
    return links.filter(({ url }) => matches(url));
  }, [rule, links, links.length]);
  if (!matched) return null;
  return (
    <div class="rule-matches small">
      <span role="status">{plural('settings_ruleMatches', links.length, matched.length)}</span>
      <ul class="plain-list">
        {matched.slice(0, MOST_SHOWN).map(({ url }) => (
          <li key={url} class="row">
            <Address url={url} />
          </li>
        ))}
        {matched.length > MOST_SHOWN && <li class="muted">{t('settings_ruleMore', matched.length - MOST_SHOWN)}</li>}
      </ul>
    </div>
  );
}

/** The run to try rules on: the one chosen, or the latest of the site, or the latest of all. */
function useSample(start: string | undefined): [Run[], Run | undefined, (run: Run) => void] {
  const runs = useLive(allRuns, []) ?? [];
  const [chosenId, setChosenId] = useState<number>();
  const origin = parseAddress(start ?? '')?.origin;
  const ofSite = runs.find((run) => origin && parseAddress(run.title)?.origin === origin);
  return [runs, runs.find(({ id }) => id === chosenId) ?? ofSite ?? runs[0], ({ id }) => setChosenId(id)];
}

interface Props {
  label: string;
  hint: string;
  rules: Rule[];
  errors: Errors;
  start?: string;
  onChange: (rules: Rule[]) => void;
}

export function SkipRules({ label, hint, rules, errors, start, onChange }: Props): JSX.Element {
  const [runs, sample, setSample] = useSample(start);
  const links = useRunContents(rules.length > 0 ? sample?.id : undefined)?.links;
  return (
    <fieldset class="stack">
      <legend class="field-label">{label}</legend>
      <span class="muted small">{hint}</span>
      {rules.map((rule, index) => {
        const edit = (change: Partial<Rule>): void => onChange(rules.with(index, { ...rule, ...change }));
        return (
          <fieldset key={index} class="rule" aria-label={t('settings_rule', index + 1)}>
            <Field label={t('settings_ruleMatch')}>
              <Select
                value={rule.match}
                options={MATCHES}
                labelOf={(match) => t(`choice_${match}`)}
                onChange={(match) => edit({ match })}
              />
            </Field>
            <TextField
              kind="optional"
              label={t('settings_rulePattern')}
              placeholder={t(`settings_example_${rule.match}`)}
              value={rule.pattern || null}
              error={errors[`${index}.pattern`]}
              onChange={(pattern) => edit({ pattern: pattern ?? '' })}
            />
            <Field label={t('settings_ruleEffect')}>
              <Select
                value={rule.effect}
                options={EFFECTS}
                labelOf={(effect) => t(effect === 'no-follow' ? 'choice_noFollow' : 'choice_noRequest')}
                onChange={(effect) => edit({ effect })}
              />
            </Field>
            <IconButton
              icon="trash"
              label={t('settings_ruleRemove', index + 1)}
              onClick={() => onChange(rules.toSpliced(index, 1))}
            />
            {links && <Matches rule={rule} links={links} />}
          </fieldset>
        );
      })}
      <div class="row wrap">
        <Button icon="plus" onClick={() => onChange([...rules, { match: 'prefix', pattern: '', effect: 'no-follow' }])}>
          {t('settings_ruleAdd')}
        </Button>
        <span class="grow" />
        {rules.length > 0 && sample && (
          <>
            <span class="muted">{t('settings_ruleSample')}</span>
            <Select
              label={t('settings_ruleSample')}
              value={sample}
              options={runs}
              labelOf={({ title, startedAt }) => `${title.slice(0, 50)}, ${formatTime(startedAt)}`}
              onChange={setSample}
            />
          </>
        )}
      </div>
    </fieldset>
  );
}
