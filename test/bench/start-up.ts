// What the command line costs besides the run itself: npm run measure test/bench/start-up.ts
import { reportOf } from '../support/command-line';
import { article, serve } from '../support/web';

const RUNS = 11;

const web = await serve({ '/': article() });
const overheads: number[] = [];
for (let round = 0; round < RUNS; round++) {
  const start = performance.now();
  const { run } = await reportOf(['crawl', web.url()]);
  overheads.push(Math.round(performance.now() - start - run.durationMs));
}
await web.close();

overheads.sort((a, b) => a - b);
console.log(
  `Start and exit: median ${overheads[RUNS >> 1]} ms, ${overheads[0]} to ${overheads.at(-1)} in ${RUNS} runs`,
);
