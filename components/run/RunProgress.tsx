import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Run, WaitingHost } from '../../lib/model/run';
import { t } from '../../lib/platform/i18n';
import { Pace } from '../../lib/views/pace';
import { totalOf } from '../ui/Counts';
import { formatDuration } from '../ui/format';

const HOSTS_NAMED = 3;

const wholeSeconds = (ms: number): string => formatDuration(Math.ceil(ms / 1000) * 1000);

const hostLabel = ({ host, requests, until = 0 }: WaitingHost, now: number): string =>
  until > now ? t('run_hostResting', host, wholeSeconds(until - now)) : `${host} (${requests.toLocaleString()})`;

/** One line about a run that is going on. `waiting` is how many links it still means to check. */
export function RunProgress({ run, waiting = run.counts.pending }: { run: Run; waiting?: number }): JSX.Element {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const checked = totalOf(run.counts) - run.counts.pending;
  const pace = useMemo(() => new Pace(), [run.id]);
  const rate = useMemo(() => pace.measure(now, checked), [pace, now]);
  const hosts = run.waitingFor.slice(0, HOSTS_NAMED).map((host) => hostLabel(host, now));
  const facts = [
    t('run_checked', checked),
    t('ui_count_pending', waiting),
    run.kind === 'crawl' && t('run_depth', run.depth),
    rate && t('run_rate', rate < 10 ? Math.round(rate * 10) / 10 : Math.round(rate)),
    rate &&
      waiting &&
      t(run.kind === 'crawl' ? 'run_leftAtLeast' : 'run_leftAbout', wholeSeconds((waiting / rate) * 1000)),
    hosts.length && t('run_waitingFor', hosts.join(', ')),
  ];
  return <span class="muted number truncate">{facts.filter(Boolean).join(' · ')}</span>;
}
