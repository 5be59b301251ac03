/**
 * Sets V8 up for the coach, in every thread. Its searches are many small functions that share their helpers, and by
 * default V8 spends longer on compiling each into all its callers than a few thousand ratings take. Their garbage is
 * so short-lived that collecting it on several threads costs more than it saves. V8 then refuses saved
 * bytecode, so this should come after the coach has loaded.
 */
export function tuneForCoach(): void {
  process.getBuiltinModule('node:v8').setFlagsFromString('--max-inlined-bytecode-size=60 --no-parallel-scavenge');
}
