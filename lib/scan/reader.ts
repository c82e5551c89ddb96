import { observe, type Reading, takeContent } from '../check/observe';
import type { Context } from '../check/route';
import { type Answer, isSuccess } from '../check/transport';
import { Want } from '../model/observation';
import type { Environment } from './environment';
import type { Asked, Request, Requester } from './requester';

const MAX_TABS = 3;

/** Requests an address and reads what comes back, in a real tab too if that is wanted. */
export class Reader {
  private readonly tabs: Promise<unknown>[] = Array.from({ length: MAX_TABS }, () => Promise.resolve());

  constructor(
    private readonly context: Context,
    private readonly requester: Requester,
    private readonly environment: Pick<Environment, 'clock' | 'render'>,
    private readonly signal: AbortSignal,
  ) {}

  /** Never resolves once the run has ended, or if the request is no longer wanted. */
  read(request: Request): Promise<Reading> {
    return new Promise((resolve, reject) => {
      this.requester.send(request, (answer, asked) => {
        this.take(request, answer, asked).then((reading) => this.signal.aborted || resolve(reading), reject);
      });
    });
  }

  private async take({ place, cookies }: Request, answer: Answer, asked: Asked): Promise<Reading> {
    const { run, scope } = this.context;
    const reading = await observe(
      { url: place.url, cookies, ...asked },
      answer,
      run.settings,
      this.environment.clock.now(),
    );
    const { status, next, evidence } = reading.observation;
    if (!(asked.wants & Want.render) || !evidence || !isSuccess(status) || next !== undefined) return reading;
    // Nothing can keep a tab from obeying this.
    if ('clear-site-data' in answer.headers) return reading;

    const timeoutMs = run.settings.timeout * 1000;
    const request = {
      url: place.url,
      origin: cookies && run.settings.login ? place.origin.url.origin : '',
      isAllowed: scope.isAllowed,
      timeoutMs,
      signal: this.signal,
    };
    const shown = await this.inTab(async () => (this.signal.aborted ? undefined : this.environment.render(request)));
    if (!shown) return reading;
    takeContent(reading, shown, true, reading.links !== undefined);
    reading.observation.rendered = true;
    return reading;
  }

  private inTab<T>(work: () => Promise<T>): Promise<T | undefined> {
    const done = Promise.resolve(this.tabs.shift())
      .then(work)
      .catch(() => undefined);
    this.tabs.push(done);
    return done;
  }
}
