import { checkOptions, MullError } from '@mull/core';
import type { Check } from '../check.js';
import { FAILURE_CHECKS } from './failure-checks.js';
import type { ProviderKitOptions } from './fixture.js';
import { REPLY_CHECKS } from './reply-checks.js';
import { withSession } from './session.js';

/** What every adapter must do, as tests for any runner. Each is made once with a listener, and once without. */
export function providerConformance(options: ProviderKitOptions): Check[] {
  checkOptions('providerConformance', options, { connect: 'function', without: 'array' });
  if (!options.connect) throw new MullError('bad_config', 'providerConformance needs connect(reply, apiKey): add it.');
  const { without = [] } = options;
  const checks = [...REPLY_CHECKS, ...FAILURE_CHECKS].filter(({ needs }) => !needs || !without.includes(needs));
  return [false, true].flatMap((streaming) =>
    checks.map((check) => ({
      name: `${check.name}${streaming ? ' (streaming)' : ''}`,
      run: () => withSession(options, check, streaming),
    })),
  );
}
