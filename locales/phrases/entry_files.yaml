# How people spell things in entry files: our spelling, then the others.
# Accents, capitals, emoji and the choice of space, hyphen or underscore make no difference.
keys:
  entry_id: [id, entryid]
  uuid: []
  date: [data]
  time: [hora, horário]
  title: [título]
  summary: [resumo]
  category: [categoria]
  tags: [tag, etiquetas]
  status: []
  priority: [prioridade]
  last_discussed: [lastdiscussed, última discussão]
  resolution: [resolução, desfecho]
  project: []
  conversation_id: []
  type: []
  pattern: []
  source: []
  supersedes: []

statuses:
  aberto: [aberta, em aberto, open]
  em_discussao: []
  resolvido: [resolvida, resolved]
  arquivado: [arquivada, archived]

priorities:
  alta: [alto, high]
  media: [médio, medium]
  baixa: [baixo, low]

sections:
  Context: [contexto]
  Decision: [decisão]
  Insight: []
  Idea: [ideia]
  Lesson: [lição]
  Key Details: []
  Next Steps: [next steps (optional), próximos passos]
  References: [references (optional), referências]
  Resolution: [resolução]

months:
  1: [jan, janeiro, january]
  2: [fev, fevereiro, feb, february]
  3: [mar, março, march]
  4: [abr, abril, apr, april]
  5: [mai, maio, may]
  6: [jun, junho, june]
  7: [jul, julho, july]
  8: [ago, agosto, aug, august]
  9: [set, setembro, sep, sept, september]
  10: [out, outubro, oct, october]
  11: [nov, novembro, november]
  12: [dez, dezembro, dec, december]

switches:
  "on": ["true", "yes", sim, verdadeiro, ligado, "1"]
  "off": ["false", "no", não, falso, desligado, "0"]
