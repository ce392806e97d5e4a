// Runs first in page.html, and notes whatever goes wrong there.
window.host = {
  problems: [],
  warnings: [],
  globals: Object.getOwnPropertyNames(window),
  import: (url) => import(url),
};
console.warn = (message) => window.host.warnings.push(message);
addEventListener('error', ({ message }) => window.host.problems.push(message));
addEventListener('unhandledrejection', ({ reason }) => window.host.problems.push(String(reason)));
addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
  window.host.problems.push(`${violatedDirective}: ${blockedURI}`),
);
