// Lets a browser test have a replay verified by Node, as a server would.

export function verifyPlugin() {
  return {
    name: 'verify-in-node',
    async executeCommand({ command, payload }) {
      if (command !== 'verify-in-node') return undefined;
      // Imported late, so that tests which never verify need no headless build.
      const { verifyReplay } = await import('../../dist/headless.js');
      return verifyReplay(payload.text, payload.options);
    },
  };
}
