import * as v from 'valibot';
import { isExpression } from '../links/rules';

export const ruleSchema = v.pipe(
  v.strictObject({
    match: v.picklist(['prefix', 'suffix', 'exact', 'regex']),
    pattern: v.pipe(v.string(), v.nonEmpty(), v.maxLength(2000)),
    effect: v.optional(v.picklist(['no-follow', 'no-request']), 'no-follow'),
  }),
  v.forward(
    v.check(
      ({ match, pattern }) => match !== 'regex' || isExpression(pattern),
      'Expected a regular expression without look-around or back-references',
    ),
    ['pattern'],
  ),
);
