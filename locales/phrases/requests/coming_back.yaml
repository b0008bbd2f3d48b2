# What comes back unasked: due notices, the briefing and the review. Scheduling the last two is in intents/remind.yaml.

slots: recap_kind recap_name

macros:
  # A bare "agenda" is the briefing only as something that is sent.
  briefing_noun: >-
    briefing [matinal | diario | do dia] | agenda (matinal | diaria | (da | de) manha)
    | (agenda | tarefas | compromissos | programacao) do dia
    | agenda %(... ((<receive> | <pausing> | <resuming>) <determiner> | (horario | hora) da) agenda)
    | o que [eu] tenho (para [o] | no) (dia | hoje) %(... <repetition>)
  review_noun: >-
    revisao (semanal | da semana | de <weekday> | das [minhas] tarefas) | weekly review | revisao &<repetition>
    | revisao %(... ((<send> | receber | mandando | pausa | pausar | <resuming>) <the> | (horario | hora) da) revisao)
  recap_of_tasks: '{recap_name:<briefing_noun> {recap_kind=briefing} | <review_noun> {recap_kind=review}}'
  # Under a notice, what is to stop goes without saying.
  no_more_telling: '... me (<warn> | cobrar | cobra | <remind>) [mais] [<of_this>] <closing>'
  falling_due: vence/m | vencer | vencerem | (esta | estiver | for) (vencendo | vencer)
  of_due_things: >-
    (<of> | sobre | com) [<determiner>] (prazos | vencimentos | tarefas [do dia | que <falling_due>] | compromissos)
    | de (prazo | vencimento | tarefa | compromisso) | (do | o) que <falling_due>
    | quando (<determiner> (tarefa/s | prazo/s) | algo | alguma coisa) <falling_due>
  due_notices: '[<all>] [<determiner> | <of>] (aviso/s | alerta/s | notificacao | notificacoes) <of_due_things>'
  telling_of_due: >-
    [me] (<warn> | avisando | cobrar | cobra | notificar | <remind>) [mais]
    (<of_due_things> | <the> (prazos | vencimentos))

due_notices_off:
  patterns:
    ? >-
      (<no_more> | <take> | silencia | sem | nao) ([[me] (<send> | receber) [mais]] (<due_notices> | [<this> | <the>] avisos) | <telling_of_due>)
    : desliga os avisos de prazo: {}
      para de me avisar dos prazos: {}
      não me avisa mais quando uma tarefa vencer: {}
      não quero mais esses avisos: {}

due_notices_on:
  patterns:
    ? >-
      (<enable> | <resuming> | quero [receber]) [[me] <send>] <due_notices> [de volta]
      | (<enable> | <resuming> | religar) [<the>] avisos | [(volta | volte | voltar) a | sempre] <telling_of_due> !%(... <remind>)
      | (volta | volte | voltar) a <telling_of_due>
    : liga os avisos de prazo: {}
      volta a me avisar dos prazos: {}
      me avisa quando uma tarefa vencer: {}

weekly_review:
  patterns:
    ? >-
      [[me] (<create> | <show> | <send> | <see> | roda | abre | comeca | quero)] [<determiner>]
      (revisao (semanal | (da | dessa | desta) [minha] semana | das [minhas] tarefas) | weekly review)
      | (revisa | revise | revisar) [<determiner>] (semana | tarefas [paradas | antigas | velhas])
      | como foi [a] minha semana | [quais [sao]] [<determiner>] tarefas [estao] (paradas | esquecidas)
    : revisão semanal: {}
      vamos revisar a semana: {}
      faz a revisão da semana: {}
      como foi minha semana?: {}
