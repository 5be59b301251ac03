// oxlint-disable-next-line import/no-unassigned-import -- importing the entry is what serves the API
import '@deduce/worker/node';
