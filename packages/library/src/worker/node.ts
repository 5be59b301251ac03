import '@deduce/worker/node';
