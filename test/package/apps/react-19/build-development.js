// StrictMode's double mounting and React's hydration warnings exist only in its development build.
import { build } from 'vite';

await build({
  base: './',
  define: { 'process.env.NODE_ENV': '"development"' },
  build: { outDir: 'dist/development' },
});
