export default {
  build: { outDir: 'files/game', lib: { entry: 'game.js', fileName: 'game', formats: ['es'] } },
};
