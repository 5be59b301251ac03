// Runs before the first paint; the policy forbids an inline script. Its syntax is old, so that any browser can run it.

// A chosen theme never flashes the other one.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage.getItem('deduce/settings')).theme;
  // oxlint-disable-next-line no-unused-vars -- Old browsers need the parameter.
} catch (error) {
  // With no settings to read, the system's theme stands.
}

// An old browser either cannot read the script, or lacks these, which are the newest features that the app needs.
addEventListener('load', function () {
  const app = document.getElementById('app');
  if (document.body.dataset.starting && [].toSorted && CSS.supports('selector(:has(a))')) return;
  app.style.display = 'none';
  document.getElementById('cannot-start').hidden = false;
});
