// What the command line costs besides the run itself: npm run measure test/bench/start-up.ts
import { reportOf } from '../support/command-line';
import { article, serve } from '../support/web';
import { median } from './medians';

const RUNS = 11;

const web = await serve({ '/': article() });
const overheads: number[] = [];
for (let round = 0; round < RUNS; round++) {
  const start = performance.now();
  const { run } = await reportOf(['crawl', web.url()]);
  overheads.push(Math.round(performance.now() - start - run.durationMs));
}
await web.close();

console.log(
  `Start and exit: median ${median(overheads)} ms, ${Math.min(...overheads)} to ${Math.max(...overheads)} in ${RUNS} runs`,
);
