import { requireBrowser } from './find.js';
import { LOOPBACK } from './network.js';
import { puppeteerLauncher } from './puppeteer.js';

export function firefoxLauncher(proxyPort) {
  return puppeteerLauncher('Firefox', {
    browser: 'firefox',
    executablePath: requireBrowser('firefox'),
    // Without this, release builds ignore `services.settings.server`.
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
    extraPrefsFirefox: {
      'network.proxy.type': 1,
      'network.proxy.http': LOOPBACK,
      'network.proxy.http_port': proxyPort,
      'network.proxy.ssl': LOOPBACK,
      'network.proxy.ssl_port': proxyPort,

      // These would go round the proxy, if only to look up a name.
      'network.proxy.allow_bypass': false,
      'network.proxy.failover_direct': false,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
      'network.dns.disablePrefetch': true,
      'network.trr.mode': 5,
      'dom.push.connection.enabled': false,
      'services.settings.server': 'data:,#remote-settings-dummy/v1',
    },
  });
}
