import type { ComponentChildren, JSX } from 'preact';
import type { RunView } from '../../../lib/views/run-view';
import type { Tally } from '../../../lib/views/tally';

export interface PanelProps {
  view: RunView;
  tally: Tally;
}

export const Panel = ({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element => (
  <section class="panel">
    <div class="row panel-head">
      <h2 class="grow">{title}</h2>
      {aside}
    </div>
    {children}
  </section>
);
