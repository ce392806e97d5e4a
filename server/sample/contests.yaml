# The contest that `npm run contest` serves. docs/contest-server.md explains every key.
contests:
  summer:
    title: Summer splash
    game: sling-shooter
    settings: { mode: arcade, timeLimit: 60, lives: 0 }
    # opens: 2027-06-01
    # closes: 2027-06-14
    timeZone: Europe/Berlin
    triesPerDay: 3
    prizes:
      - { id: gold, score: 15000, text: 20% off } # Upload its codes on the organiser's page.
      - { id: silver, score: 5000, text: 10% off, code: SPLASH10 }
    fields:
      - { name: email, type: email, label: E-mail, required: true }
      - { name: news, type: checkbox, label: Send me the newsletter }
    # origins: [https://shop.example]
