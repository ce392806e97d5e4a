// Lets a browser test see what reaches the screen, which a canvas's own pixels do not prove.

export function screenshotPlugin() {
  return {
    name: 'screenshot',
    executeCommand({ command, session }) {
      if (command !== 'screenshot') return undefined;
      return session.browser.getPage(session.id).screenshot({ encoding: 'base64' });
    },
  };
}
