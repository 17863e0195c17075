import fc from 'fast-check';
import { beforeEach, expect } from 'vitest';
import { forgetSentences, SENTENCE_MATCHERS } from './sentences.ts';

fc.configureGlobal({ seed: 20_261_225 });
expect.extend(SENTENCE_MATCHERS);
beforeEach(forgetSentences);

process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';
process.env.AWS_EC2_METADATA_DISABLED = 'true';
