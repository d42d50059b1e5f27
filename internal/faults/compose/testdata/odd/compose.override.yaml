services:
  queue:
    environment:
      FROM_OVERRIDE: "yes"
