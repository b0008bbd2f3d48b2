# See power-bi.yaml for the notation.
names: gestao lideranca
own: >-
  1:1 1on1 1x1 one-on-one one-a-one feedback okr pdi sprint daily dailies retro retrospectiva planning refinamento
  grooming backlog scrum kanban squad stakeholder roadmap kickoff kick-off headcount onboarding offboarding turnover
  liderado liderada lider gestor gestora microgerenciamento microgestao delegacao avaliacao-de-desempenho
  avaliacao-anual avaliacao-360 plano-de-carreira pesquisa-de-clima clima-do-time processo-seletivo recrutamento
  contratacao demissao desligamento banco-de-horas hora-extra story-point wip raci pmo product-owner tech-lead
  all-hands team-building postmortem post-mortem status-report matriz-de-competencia nine-box calibracao diretoria
  comite rh equipe senioridade mentoria sucessao retrabalho priorizacao centro-de-custo job-rotation
  ferias-do-time ferias-da-equipe reuniao-de-status colaborador colaboradora
usual: >-
  time reuniao prazo escopo meta estimativa cronograma entrega demanda prioridade prioriz* deleg* contrat* demit*
  promocao promov* vaga candidato candidata entrevista estagiario estagiaria junior pleno senior analista trainee
  novato gerente diretor diretora coordenador coordenadora coordenacao gerencia supervisor chefe ceo cto cfo
  funcionario funcionaria orcamento budget trimestre alinhamento pauta ata cerimonia ritual engajamento motivacao
  desmotiv* reconhecimento elogio elogi* autonomia sobrecarga sobrecarreg* burnout mentor* competencia desempenho
  treinamento capacitacao alocacao aloc* fornecedor consultoria terceiriz* sponsor patrocinador plantao rodizio
  home-office presencial hibrido bonus merito cargo sla deadline jira trello negoci* cultura produtividade po
  q1 q2 q3 q4 workshop dev
shared: >-
  projeto cliente area pessoa pessoal cobr* planejamento estrategia processo tarefa responsavel dono risco urgencia
  apresentacao avaliacao agenda foco conversa conflito confianca expectativa comunicacao status semestre semanal
  aumento salario ferias folga escala empresa setor colega resultado indicador proposta demo critica cobertura call
themes:
  - gestão de equipe, liderança, feedback e desenvolvimento das pessoas do time
  - reunião, prazo, prioridade, escopo e planejamento do projeto
  - contratação, promoção, orçamento da área e metas com a diretoria
