import * as v from 'valibot';
import { t } from '../../lib/platform/i18n';

/** Messages by the dotted path of their field. */
export type Errors = Record<string, string>;

function wording(issue: v.BaseIssue<unknown>): string {
  switch (issue.type) {
    case 'number':
      return t('settings_errorNumber');
    case 'integer':
      return t('settings_errorWhole');
    case 'min_value':
      return t('settings_errorMin', Number(issue.requirement));
    case 'max_value':
      return t('settings_errorMax', Number(issue.requirement));
    case 'non_empty':
      return t('settings_errorEmpty');
    case 'url':
      return t('settings_errorAddress');
    default:
      return issue.message;
  }
}

export function errorsOf(schema: v.GenericSchema, draft: unknown): Errors {
  const { issues = [] } = v.safeParse(schema, draft, { abortPipeEarly: true });
  return Object.fromEntries(issues.map((issue) => [v.getDotPath(issue) ?? '', wording(issue)]));
}

/** Those under a field, with paths that start there. */
export const errorsUnder = (errors: Errors, field: string): Errors =>
  Object.fromEntries(
    Object.entries(errors).flatMap(([path, message]) =>
      path.startsWith(`${field}.`) ? [[path.slice(field.length + 1), message]] : [],
    ),
  );
