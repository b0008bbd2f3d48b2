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
  minha-equipe nosso-time delegar reuniao-semanal weekly licenca-maternidade candidato candidata hackathon sucessor
  sucessora encarregado encarregada chefia subgerente dissidio convencao-coletiva aviso-previo justa-causa rescisao
  plano-de-cargo cargos-e-salarios quadro-de-pessoal rotatividade clima-organizacional escala-de-trabalho
  escala-de-folga folha-de-pagamento folha-de-ponto cartao-de-ponto passagem-de-turno troca-de-turno
  passagem-de-plantao plr jovem-aprendiz planejamento-estrategico pdca swot 5w2h kaizen 5s melhoria-continua
  matriz-de-risco gestao-de-risco termo-de-abertura caminho-critico prestacao-de-conta reuniao-de-equipe
  reuniao-pedagogica conversa-dificil conversa-individual job-description descricao-de-cargo pedir-demissao
  pediu-as-contas mandar-embora meus-funcionarios minha-gerente mao-de-obra trabalhista organizacional empregador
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
  juridico exausto frente-de-trabalho check-in aval gerenciar negociar relatorio-de-horas advertencia advertir
  suspensao disciplinar insubordinacao assedio sindicato clt pj admissao admitir temporario veterano aprendiz auxiliar
  assistente atendente recepcionista secretaria balconista operador operario ajudante garcom consultor
  representante freelancer freela prestador empreiteiro mestre-de-obra corpo-docente monitoria bolsista especialista
  contratado turno revezamento revezar remanej* realoc* substituto escalar escalado cobrir-ferias afastamento
  pontualidade assiduidade 12x36 6x1 5x2 carga-horaria trabalho-remoto comissionamento premiacao premiar bonificacao
  gratificacao incentivo vale-refeicao vale-transporte beneficio bater-meta bater-a-meta meta-do-mes direcao
  superintendente superintendencia acionista patrao departamento alcada hierarquico subordinacao supervis* coorden*
  capacit* empoder* centraliz* descentraliz* desengaj* desalinh* repactu* replanej* repriori* renegoci*
  sobrecarregado ocioso ociosidade rendimento entrosamento panelinha fofoca atrito bronca puxao-de-orelha resistencia
  adesao comprometido protagonismo ownership senso-de-dono integracao-de-novo entrevist* perfil-da-vaga abrir-vaga
  fit-cultural soft-skill habilidade dividir-tarefa distribuir-tarefa fluxo-de-aprovacao procedimento pop contingencia
  plano-b mitigar mitigacao premissa milestone business-case roi payback forecast corte-de-custo reducao-de-custo
  licitacao cotacao-de-fornecedor parceiro-comercial nps satisfacao reunir convocar encaminhamento follow-up followup
  reporte reportar escalonar escalonamento consenso boas-vindas admitido recem-admitido recem-promovido recem-formado
  motiva motivado motivou incentivar boato radio-peao chao-de-fabrica desfalque desfalcado repor-a-vaga porta-aberta
  pediu-aumento pedir-aumento dar-aumento responder-pelo responder-pela dar-o-exemplo bom-exemplo prestar-conta
  cobrar-resultado dirigente assessor assessoria conselheiro manager staff empregado trabalhador sindical recompensa
  remunerado qualificacao reorganizacao nomeacao responsabilizar desinteresse incompetente autoritario mediacao mediar
  persuadir convencer colaboracao burocracia rentabilidade empresario instrutor administracao profissionalismo
  pessoa-chave novo-contratado gente-nova dar-retorno dar-autonomia tomar-decisao tomada-de-decisao ponto-forte
  ponto-de-melhoria zona-de-conforto vestir-a-camisa apagar-incendio corpo-mole carga-de-trabalho volume-de-trabalho
  ambiente-de-trabalho colega-de-trabalho dia-de-folga troca-de-folga fechamento-do-trimestre
ambiguous: >-
  vaga orcamento prazo junior pleno cerimonia ritual promocao entrega meta time clima jornada bonus conselho cobrar
  cobranca atestado treinar setor colega escala folga
shared: >-
  cliente area pessoa pessoal cobr* planejamento estrategia processo tarefa responsavel dono risco urgencia
  apresentacao avaliacao agenda foco conversa conflito confianca expectativa comunicacao status semestre semanal
  aumento salario ferias folga escala empresa setor colega resultado indicador proposta demo critica cobertura call
  combin* concord* discord* silencio escut* ouvir pergunt* opiniao decisao objetivo compromisso atras* slide horario
  trabalho trabalh* vigi* controle plano papel responsabilidade cada-um cada-pessoa todo-mundo ninguem gente grupo
  junto individual ajud* ensin* cresc* desenvolv* comercial atendimento operacao custo contrato esforco qualidade
  documentar acompanh* reclam* culpa celebr* comemor* noticia pressao saida trimestral quinzenal galera povo turma
  vendedor motorista tecnico enfermeiro enfermagem professor filial unidade obra fase piloto implant* aprovacao
  aprovar autoriz* promet* exig* orient* avali* desempenh* faltar faltou falta-de regra politica rotina-de-trabalho
  disciplina respeito postura-profissional iniciativa-propria sugest* anonim* mensal assumir assume particular
  em-publico planej* organiz* urgente acordo definir conversar chamar-atencao mural experiencia preparar
  hora-de-trabalho atribuicao anunci* comunic* falar-com quem antecedencia diploma corretor gerir tocar decide confiar
  cobrado profissional experiente autoridade envolver participar dedicacao cumprir insistir apoio apoiar contribuir
  desconfiar influenciar oportunidade excelencia estrategico coletivo avisar obedecer punir punicao injusto justo
  interromper discussao discutir subordinar servico negocio lucro prejuizo concorrente
