import { mergeConfig } from 'vitest/config';
import shared from '../../vitest.config.ts';

export default mergeConfig(shared, { test: { include: ['src/**/*.test.ts'], globalSetup: 'src/testing/build.ts' } });
