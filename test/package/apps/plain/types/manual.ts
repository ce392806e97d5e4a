import 'sling-shooter';

const game = document.createElement('sling-shooter');
game.spawnInterval = '1500ms'; // reads back as the number 1.5
game.addEventListener('score', ({ detail }) => console.log(detail.points));
