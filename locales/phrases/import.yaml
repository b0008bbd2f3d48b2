# Front-matter keys that date a note written elsewhere, best first, in kebab case.
date_keys: [date, created, created-at, createdat, date-created, creation-date, created-date, criado, criado-em,
  criada-em, data-de-criacao, published, publicado-em]
# Short answers at the terminal that agree, besides the words that turn a switch on.
agreeing: [s, y]
