import '@deduce/worker/browser';
