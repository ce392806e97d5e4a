contests:
  harvest:
    title: Harvest week
    game: ./rules.js
    script: /files/game/game.js
    settings: { timeLimit: 30, lives: 0 }
