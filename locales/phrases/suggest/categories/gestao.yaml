# See power-bi.yaml for the notation.
emphasis: 1.0
names: >-
  gestao lideranca
own: >-
  1:1 1on1 1x1 one-on-one one-a-one feedback okr pdi sprint daily dailies retro retrospectiva planning refinamento
  grooming backlog scrum kanban squad stakeholder roadmap kickoff kick-off headcount onboarding offboarding turnover
  liderado liderada lider gestor gestora microgerenciamento microgestao delegacao avaliacao-de-desempenho
  avaliacao-anual avaliacao-360 plano-de-carreira pesquisa-de-clima clima-do-time processo-seletivo recrutamento
  contratacao demissao desligamento banco-de-horas hora-extra story-point wip raci pmo product-owner tech-lead
  all-hands team-building postmortem post-mortem status-report matriz-de-competencia nine-box calibracao comite
  senioridade mentoria sucessao retrabalho priorizacao centro-de-custo job-rotation ferias-do-time ferias-da-equipe
  reuniao-de-status enps e-nps pareamento prova-tecnica recem-contratado seguranca-psicologica plano-de-acao
  gestao-de-pessoa retencao-de-talento contraproposta faixa-salarial periodo-de-experiencia avaliacao-de-performance
  skip-level planning-poker definition-of-done lead-time gantt eisenhower subordinado microgerenci* meu-time
  minha-equipe nosso-time delegar reuniao-semanal weekly licenca-maternidade candidato candidata hackathon
usual: >-
  reuniao escopo estimativa cronograma demanda prioridade prioriz* deleg* contrat* demit* promov* entrevista
  estagiario estagiaria senior analista trainee novato gerente diretor diretora coordenador coordenadora coordenacao
  gerencia supervisor chefe ceo cto cfo funcionario funcionaria budget trimestre alinhamento pauta ata engajamento
  motivacao desmotiv* reconhecimento elogio elogi* autonomia sobrecarga sobrecarreg* burnout mentor* competencia
  desempenho treinamento capacitacao alocacao aloc* fornecedor consultoria terceiriz* sponsor patrocinador plantao
  rodizio home-office presencial hibrido merito cargo sla deadline jira trello cultura produtividade po q1 q2 q3 q4
  workshop dev estim* brainstorm memorando recem-chegado talento recrut* curriculo efetiv* remuneracao salarial
  reconhec* engaj* motivar lider* alinh* entregavel marco-do-projeto verba aditivo apontamento timesheet expediente
  absenteismo organograma reestruturacao board socio presidente vp head comprometimento accountability transparencia
  maturidade proativ* performance-review coaching buddy o-pessoal projeto retencao carreira facilitador facilitacao
  dinamica offsite happy-hour comunicado gargalo bloqueio impedimento capacity velocity throughput epico iniciativa
  portfolio governanca auditoria negociacao interrupcao multitarefa diretoria rh equipe colaborador colaboradora
  juridico exausto frente-de-trabalho check-in aval gerenciar negociar relatorio-de-horas
ambiguous: >-
  vaga orcamento prazo junior pleno cerimonia ritual promocao entrega meta time clima jornada bonus conselho cobrar
  cobranca atestado
shared: >-
  cliente area pessoa pessoal cobr* planejamento estrategia processo tarefa responsavel dono risco urgencia
  apresentacao avaliacao agenda foco conversa conflito confianca expectativa comunicacao status semestre semanal
  aumento salario ferias folga escala empresa setor colega resultado indicador proposta demo critica cobertura call
  combin* concord* discord* silencio escut* ouvir pergunt* opiniao decisao objetivo compromisso atras* slide horario
  trabalho trabalh* vigi* controle plano papel responsabilidade cada-um cada-pessoa todo-mundo ninguem gente grupo
  junto individual ajud* ensin* cresc* desenvolv* comercial atendimento operacao custo contrato esforco qualidade
  documentar acompanh* reclam* culpa celebr* comemor* noticia pressao saida trimestral quinzenal
