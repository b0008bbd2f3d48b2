# What may stay in anonymous feedback, besides the grammatical words, verbs and adjectives of suggest/words.yaml.
# Folded. `generic` is compared by stem.
acronyms: prd qa api pr ci cd tdd bdd mvp poc ux ui adr dod okr kpi aid ok
generic: >-
  abordagem abstracao aceite acao acompanhamento acordo agenda agil ajuda ajuste alinhamento alternativa ambiente
  ambiguidade amostra analise andamento anotacao antecedencia antecipar apoio apresentacao aprendizado aprovacao
  arquitetura arquivo atencao atividade atraso automacao automatizar autonomia avaliacao backlog base basico bloqueio
  borda branch briefing bug build caminho cansativo capacidade caso cenario checklist ciclo clareza cliente cobertura
  codigo coerente colaboracao comentario commit comparacao completo complexidade complicado componente comunicacao
  conciso conclusao concreto confianca configuracao conflito confusao confuso conhecimento consistente contexto
  continuo conversa correcao criterio critico cronograma cuidado custo dado daily debate debug defeito definicao demanda
  demo demora dependencia deploy descoberta descricao desempenho desenho desenvolvimento design detalhe detalhar
  diagrama dificuldade direcao disciplina discovery discussao divisao documentacao documento duvida eficaz empresa
  entendimento entrega entrevista equipe erro esboco esclarecer escolha escopo escrita esforco especificacao especifico
  estimativa estrategia estrutura etapa evidencia exato excecao excesso execucao exemplo expectativa experiencia
  experimento explicacao facilitar falha falta fase feedback ferramenta fluir fluxo foco focar formato frequente funcao
  funcionalidade gargalo generico gestao guia hipotese historia homologacao impacto implementacao imprevisto incompleto
  incremental informacao instrucao integracao interface interrupcao iteracao levantamento lider limite lista log logica
  mapear melhoria mensagem merge meta metodo metodologia metrica mock modelo modulo monitoramento mudanca necessidade
  nivel nome objetivo opcao ordem organizacao orientacao padrao papel par pareamento participacao pauta pergunta
  performance pesquisa planejamento plano pratica prazo precisao premissa pressa prioridade processo producao produtivo
  produto profundidade programacao progresso projeto proposta prototipo qualidade quebra refatoracao referencia
  refinamento regra regressao release requisito responsavel resposta resultado resumo retorno retrabalho retrospectiva
  reuniao review revisao risco ritmo roteiro rotina seguranca sessao simplicidade simplificar sistema spec sprint
  stakeholder superficial tamanho tarefa tecnico tela template teste texto time trabalho tranquilo tratamento unitario
  usuario validacao valor vago velocidade versao visao gostar curtir demorar atrapalhar ajudar envolver detalhado
  acessibilidade adequado agilidade amplo assertivo assincrono ausencia breve calma clima conceito conteudo costume
  deram desnecessario didatico direto disponibilidade economia energia enxuto essencial estavel etica exagero extenso
  firme flexivel fundamental habito horario incerteza iniciativa insuficiente intervalo legado linguagem maioria
  manutencao material motivacao natural negativo numero otimo paciencia paralelo pausa pedido pendencia periodo
  positivo possibilidade preciso previo proativo procedimento publico rascunho raso razoavel realista redundante
  relevante repetitivo responsabilidade restricao robusto sequencia sincrono situacao sobrecarga sucesso suporte surpresa
  termo transparencia treinamento urgencia usabilidade
  tel telefone celular fone contato email mail
  adorei maravilha sensacional ruins uteis bons
  acceptance analysis approach breakdown cases change clear code communication company confusing context coverage
  criteria customer deadline detail details development documentation docs early easy edge error estimate estimates
  example examples excellent exactly explanation fast fix good great hard helped helpful improve improved incorrect
  lacked late liked long many meeting meetings missing much pair perfect plan planning process programming project
  questions quick requirements reviews scope short slow small step steps structure task tasks team test testing tests too
  unclear update useful user well went worked
# First names that share their form or stem with an everyday word.
names: >-
  caio clara marco marcos marcia marcio marcela marcelo linda lia leo vera mara rita norma regina vitoria graca dora
  tomas tome marta rosa bento justo franco branca severo flora socorro dolores paz vale vivo
# Words after which a name is likely, however generic it looks ("projeto ritmo"), unless one of `after_owners` follows.
before_names: projeto empresa cliente produto sistema squad app project company client sr sra dr dra dona
after_owners: esta estava ja ainda todo toda inteiro inteira bem muito pede pediu sempre nunca is was had and
past_endings: ou eu iu ava aram
