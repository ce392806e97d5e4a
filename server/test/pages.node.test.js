import assert from 'node:assert/strict';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { JSDOM } from 'jsdom';
import { locales } from '../../scripts/entries.js';
import { assertRefused, MOLES, newFolder, startContest } from './support.js';

async function open({ url }, path, language = '*') {
  const response = await fetch(url + path, { headers: { 'Accept-Language': language } });
  assert.equal(response.status, 200);
  const { document } = new JSDOM(await response.text(), { url: response.url }).window;
  for (const { src, href = src } of document.querySelectorAll('script, link')) {
    const file = await fetch(href);
    assert.ok(file.ok && (await file.text()), href);
  }
  return { document, policy: response.headers.get('Content-Security-Policy') };
}

it('hosts a contest in the link’s language, or else the contest’s, or else the visitor’s', async (t) => {
  const contests = { summer: MOLES, french: { ...MOLES, attributes: { lang: 'fr-CA' } } };
  const server = await startContest(t, { config: { contests } });
  const cases = [
    ['/play/summer', 'de-AT,de;q=0.9,en;q=0.8', 'de'],
    ['/play/summer', 'sv,pt-BR;q=0.8,en;q=0.5', 'pt'],
    ['/play/summer', 'zh-Hans-CN', 'zh'],
    ['/play/summer', 'sv', 'en'],
    ['/play/summer?lang=ar', 'de', 'ar'],
    ['/play/summer?lang=../x', 'de', 'de'],
    ['/play/french', 'de', 'fr'],
    ['/play/french?lang=en', 'de', 'en'],
  ];
  for (const [path, asked, language] of cases) {
    const { document } = await open(server, path, asked);
    const { lang, dir } = document.documentElement;
    assert.deepEqual([lang, dir], [language, language === 'ar' ? 'rtl' : 'ltr'], `${path} ${asked}`);
    assert.equal(!!document.querySelector(`script[src$="locales/${language}.js"]`), language !== 'en');
  }
  for (const { name } of locales) {
    assert.equal((await server.request('GET', `/games/locales/${name}.js`)).status, 200, name);
  }
  assertRefused(await server.request('GET', '/play/winter'), 404, 'not-found');
});

it('keeps a title and attributes as text, and lets only a contest’s page be framed', async (t) => {
  const text = '"><script>$& Zoë</script>';
  const attributes = { 'storage-key': text, id: 'other', style: '--game-accent: teal' };
  const server = await startContest(t, { contest: { title: text, attributes } });

  const { document, policy } = await open(server, '/play/summer');
  assert.equal(document.title, text);
  assert.equal(document.querySelector('whack-a-mole#game').getAttribute('storage-key'), text);
  assert.equal(
    document.querySelector('game-contest').closest('[style]').getAttribute('style'),
    attributes.style,
  );
  assert.equal(document.querySelector('script:not([src])'), null);
  assert.match(policy, /script-src 'self';/);
  assert.doesNotMatch(policy, /frame-ancestors/);

  const admin = await open(server, '/admin/');
  assert.match(admin.policy, /^default-src 'none'.*frame-ancestors 'none'/);
  assert.doesNotMatch(admin.policy, /unsafe|\*/);
});

it('serves the folder beside the configuration, and nothing else', async (t) => {
  const folder = newFolder();
  const server = await startContest(t, { folder });
  mkdirSync(join(folder, 'files'));
  for (const name of ['Strand groß.svg', '.secret']) writeFileSync(join(folder, 'files', name), '<svg/>');

  const { body, headers } = await server.request('GET', '/files/Strand groß.svg');
  assert.equal(body, '<svg/>');
  assert.match(headers.get('Content-Type'), /^image\/svg\+xml/);
  assert.equal(headers.get('Content-Security-Policy'), 'sandbox');
  assert.equal(headers.get('Access-Control-Allow-Origin'), '*');
  const again = { headers: { 'If-None-Match': headers.get('ETag') } };
  assert.equal((await server.request('GET', '/files/Strand groß.svg', again)).status, 304);

  for (const name of [
    '',
    '.secret',
    '%2Esecret',
    '..%2Fcontests.yaml',
    '..%5Ccontests.yaml',
    '%00',
    'none.png',
  ]) {
    assertRefused(await server.request('GET', `/files/${name}`), 404, 'not-found');
  }
});
