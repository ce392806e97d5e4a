import { createPromotion } from './server.js';

const server = createPromotion().listen(Number(process.env.PORT ?? 8060), '127.0.0.1', () => {
  console.log(`The promotion is at http://127.0.0.1:${server.address().port}/`);
});
