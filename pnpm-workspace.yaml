packages:
  - packages/*
  - apps/*
savePrefix: ''
