import { expect } from '@open-wc/testing';

it('sends a request for any other host to the proxy', async () => {
  // The name is reserved and has no address, so only the proxy can answer for it.
  const response = await fetch('http://elsewhere.invalid/', { mode: 'no-cors' });
  expect(response.type).to.equal('opaque');
});
