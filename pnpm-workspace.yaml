packages:
  - packages/*
  - apps/*
  - bench
savePrefix: ''
