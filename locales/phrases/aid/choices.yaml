# Other names for each role and phase, in kebab case.
aliases:
  product-manager: pm po produto product gerente-de-produto gestor-de-produto gestora-de-produto
  developer: dev desenvolvedor desenvolvedora programador programadora
  qa-engineer: qa qualidade tester testador testadora engenheiro-de-qa engenheira-de-qa analista-de-testes
  tech-lead: lead tl techlead lider lider-tecnico lider-tecnica lideranca-tecnica
  data-scientist: ds dados cientista cientista-de-dados ciencia-de-dados
  discovery: 0 phase0 fase0 descoberta
  prd: 1 phase1 fase1 requisitos
  tech-spec: 2 phase2 fase2 spec techspec especificacao especificacao-tecnica
  breakdown: 3 phase3 fase3 quebra tarefas quebra-em-tarefas planejamento
  development: 4 phase4 fase4 dev desenvolvimento implementacao
  qa-ship: 5 phase5 fase5 qa ship testes entrega qa-e-entrega testes-e-entrega
filler: como em na no de da do a o e fase etapa papel sou estou to phase role as in

# What may follow /aid-memory.
memory:
  add: add adiciona adicionar guarda guardar salva salvar
  remove: remove remover rm delete apaga apagar tira tirar esquece
