- id: playpress-check
  name: playpress check
  description: Checks game content against the rules, without laying out its pages.
  entry: playpress check --no-layout --skip-unrelated
  language: python
  files: (?i)\.(ya?ml|csv|tsv|xlsx|ods|svg|png|jpe?g)$
  # One run gets all the changed files, and so loads each pack once.
  require_serial: true
