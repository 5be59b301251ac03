// Runs before the first paint, so that a chosen theme never flashes the other one. The policy forbids an inline script.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage.getItem('deduce/settings')).theme;
} catch {
  // With no settings to read, the system's theme stands.
}
