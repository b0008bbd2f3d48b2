# Reminders and scheduled recaps.

slots: every hour interval shift timing unit

macros:
  nudge: >-
    (da | de | dar | manda | mande | mandar | envia) (um | uma)
    (toque | alo | aviso | alerta | lembrete | cutucada | cutucao | salve | lembrada | mensagem | grito)
  remind_me: >-
    (me | nos) <remind> | <remind> (me | eu | a gente | nos)
    | nao (me (deixa | deixe) | (deixa | deixe) [eu | me]) esquecer | me (faz | faca | ajuda a) lembrar
    | ser (lembrado | lembrada | avisado | avisada) | remind me
  warn_me: me (<warn> | <nudge>) | <warn> (me | eu) | <nudge>
  reminder: >-
    [[me] (<create> | <put> | <plan> | <enable> | <save> | seta | deixa) [<here>] [para mim]] [um | o] [novo]
    (lembrete !<in_memory> | alarme | (alerta | aviso | despertador | timer | notificacao) %<timed> %<short>)
  remind_aside: <when> | <here> | <please> | para mim | <name> | sem falta | de novo | tambem
  remind_link: >-
    [[me] (lembrando | avisando | dizendo | falando) | para [me | eu] lembrar]
    [de que | que e para | para (o | a) | (de | para) [eu] | que | <about> [<the>] | <of>]
  reminded: >-
    (<of_this> | sobre isso | isso | dele | dela) [<entry_noun>] <remind_aside>* <closing>
    | [sobre | de (ver | rever | olhar)] &(<of> | <the> | @id) !<when> <references> <remind_aside>* <closing>
    | <closing> | [<of_this> &:] <remind_link> {content} <courtesies_after>
  courtesies_after: >-
    (, me (lembra | lembre | avisa) [<of_this>] | <please> | obrigado | valeu | , <courtesy> | viu | visse | beleza
    | esta [bom] | ok | hein | vai | ne)* $
  timed: >-
    ... (<future_day> | <hour> | <delay> | <repetition> | <vague_time> | <notice> | <part_of_month>
    | @number (vezes | x) por)
  # "Me lembra o que eu falei" asks the memory, and "me lembra a faculdade" asks nothing.
  recalling: >-
    <repetition> [<hour>] (do que | o que | das | dos) <frame>* <status_filter>
    | [<here>] [<of>] (<what> | do que | como | onde | quem | quanto | <why> | se | quando (foi | <we>))
  # A note comes first, so the message is saved whole and its receipt offers the reminder.
  noting: >-
    <opening> (anota | anote | registra | registre | salva | guarda) [<here>] [para mim] [:]
    !(, | e | me | <here> | <this> | <when> | <please> | para | <name> | [um | o] lembrete) @any
  asked_last: >-
    ... (, <opening> [<when>] @any ... (<when> | <of_this> | lembra | (avisa | lembrete) %(... <hour>))
    | <hour> me (lembra | lembre | avisa) [<of_this>] | me (lembra | lembre | avisa) [<of_this>] <when>
    %(... (<hour> | <delay>))) <closing>

  digest: >-
    me (atualiza | atualize) | <recap_noun> | resumos | recaps | relatorio | pendencia/s | pendentes | abertos
    | (<what> | do que) <frame>* (<status_filter> | <i_noted>)
    | (lista | notas | itens | assuntos) <frame>* <status_filter>
  regular: >-
    (diario/s | diaria/s | matinal) {every=day} | (semanal | semanais) {every=week} | (mensal | mensais) {every=month}
    | automatico/s | automaticamente | recorrente | periodico | quinzenal {every=day} {interval=15} {unit=day}
  receive: >-
    <send> | receber | <show> | da | dar | <tell> | <list> | <sum_up> | <remind> | <warn> | ve | mandando | enviando
  schedule_word: >-
    <when> | no dia | na semana | <regular> | <digest> | <recap_of_tasks> | <receive> | <plan> | <plan.done> | <enable> | <frame>
    | <filter> | sempre | horario | envio | partir
  former_time: (de | das) (!(@number para) <marked_hour> | @number | <weekday>) &(para (<the> @number | @number | <when>))
  schedule_detail: >-
    !<former_time> (<repetition> | <series_detail> | <regular> | <hour> | <part> | [<in>] <weekdays> | [<in>] dia <day_number> | [<in>] <business_day>
    | para {hour:@number} !<hour_unit>) {timing=yes} | <former_time>
    | (em <span> | <span> mais (cedo | tarde) | <notice>) {shift=yes} {timing=yes} | !<period> !<count> <filter>
  the_recap: >-
    [me] [<receive>] [<all>] [<determiner> | <of>] [envio <of>] (<recap_noun> | resumos | recaps | <recap_of_tasks>)
    (<regular> | <repetition> | !<period> !<count> <filter>)*
  pausing: >-
    pausa | pause | pausar | suspende | suspenda | suspender | pula | pule | pular | segura | segure | segurar
    | da (um tempo | uma pausa) (<in> | com) | nao (precisa | quero | preciso) | nao &([me] <send>) | sem
  resuming: >-
    retoma | retome | retomar | reativa | reative | reativar | despausa | despausar | religa | tira a pausa
    | (volta | volte | voltar) (a &([me] <receive>) | com)
  stopping: >-
    !para <stop> | (para | parar | pare | deixa | chega) (de | com) | para &<determiner> | <take> | fica sem
    | nao (quero | precisa | preciso | [me] <send>) mais

remind:
  slots: content
  patterns:
    ? >-
      [<when> <opening>] [(lembra | lembre) de &me] <remind_me> !<recalling>
      (%<timed> | &(<remind_aside>* (de | que | para | : | <of_this> | $ | <references> $) | do | da))
      !(!<repetition> !<notice> !<series_start> [muito | demais] (<the> | <a> | <that> | <my> | alguem) !%(... <hour>) !@number) <remind_aside>* <reminded>
    : me lembra amanhã às 9h de cobrar o acesso: {content: cobrar o acesso, at: '2026-03-19T09:00'}
      daqui 30 min me lembra de olhar o refresh: {content: olhar o refresh, at: '2026-03-18T10:30'}
      me lembra do 2 amanhã: {day: 2026-03-19, position: 2}
      me lembra todo quinto dia útil de pagar o aluguel: {content: pagar o aluguel, recurrence: {business_day: 5}}
    ? >-
      [<when> <opening>] [(lembra | lembre) de &me] <warn_me> !<recalling>
      (%<timed> | &(... antes) | &(para @any | de @any) %(... (avisa | cobra | cutuca | toque)))
      !(quando | qualquer | se | no (zap | whats | pv | privado | direct)) <remind_aside>* <reminded>
      %(... (<hour> | <delay> | <repetition> | <notice> | <name> | <future_day> para | avisa | avise | avisar | cobra | cobre
      | cutuca | toque | alerta | pinga))
    : me avisa sexta às 14h pra mandar o relatório: {content: mandar o relatório, at: '2026-03-20T14:00'}
    ? >-
      [<when>] <reminder> (%(<opening> [<when>] [me] !lembrete !alarme !o !um @any)
      | &(: | <when> | para | $ | de ... <hour> | !<of> !<linking> ... <future_day> $) | %(... <hour>) !<of>)
      !(<of> <word> ... <told> | tocou | disparou | nao | nunca) <remind_aside>* <reminded>
    : 'lembrete: renovar a CNH': {content: renovar a CNH}
      cria um lembrete pra segunda 10h de revisar as metas: {content: revisar as metas, at: '2026-03-23T10:00'}
    ? >-
      [<when>] !(@any de me) (lembra | lembrar | lembre | avisa | avisar | nao (posso | devo) esquecer %(... <hour>))
      (&(<when> (de | que | para | :)) | &(de | que) %(... (<hour> | <delay>) | <opening> lembrar ... <future_day>)
      !%(... ?)) <remind_aside>* <reminded>
    : lembrar de pagar o boleto amanhã às 10h: {content: pagar o boleto, at: '2026-03-19T10:00'}
    ? >-
      ^ !<forbidding> !<noting> <lead>* [<when> &([eu] (tenho (que | de) | preciso))]
      [[eu] (tenho (que | de) | preciso [de] | nao posso esquecer de)] {content}
      (, | e | &(me @any (<when> | <of_this> | <closing>))) <opening> [<when>]
      (<remind_me> | <warn_me> %<timed> | <reminder> (&<when> | %(... <hour> ... , ... lembrete))) <remind_aside>*
      [<of_this>] <remind_aside>* %<asked_last>
    : enviar a ata, me lembra disso hoje às 16:45: {content: enviar a ata, at: '2026-03-18T16:45'}
    ? >-
      ^ !<noting> ... , <opening> [<when>] (<remind_me> | <warn_me> | <reminder>) %(... (<hour> | <delay> | <future_day>))
      &(<remind_aside>* (de | para | que | :)) <remind_aside>* <reminded>
    : vou entrar em reunião, me lembra às 15h de ligar pro banco: {content: ligar pro banco, at: '2026-03-18T15:00'}
  guesses:
    '(<plan> | <jot>) [<here>] [para mim] &(... <hour>) &<when> <remind_aside>* <reminded>':
      agenda pra amanhã às 10h ligar pro banco: {content: ligar pro banco, at: '2026-03-19T10:00'}
    ? >-
      %<short> [<when>] me (@unknown | <order>) [@any [@any]] &(<when> (para | de | que)) &(... (<hour> | <delay>))
      !%(... (<recap_noun> | <told> | <repetition>)) %(... para eu | ... me (<send> | chama | liga | fala))
      <remind_aside>* <reminded>
    : me enche o saco amanhã às 8 pra eu ir na academia: {content: ir na academia, at: '2026-03-19T08:00'}
    ? >-
      %<short> <when> me (manda | faz | diz para | fala para) %(... (<hour> | <delay>)) !<determiner> !<frame> {content}
      <courtesies_after>
    : às 22h me manda dormir: {content: dormir, at: '2026-03-18T22:00'}

schedule:
  slots: action next pause until
  patterns:
    ? >-
      (<list> | <show> | <see> | <what> | quando | que horas | tenho | tem) <frame>*
      (resumo/s | recap/s | agendamento/s) <frame>* (<plan.done> | automatico/s | ativo/s) <frame>* {action=list}
    : quais resumos estão agendados?: {action: list}
    ? >-
      [<list> | <show> | <see> | quais [sao] | cade] [<the>]
      ([<my>] (agendamentos | (resumos | recaps) <plan.done>) | <my> resumos | %(<opening> quais) resumos [eu] [tenho | recebo])
      {action=list}
    : meus agendamentos: {action: list}
      meus resumos: {action: list}
    '<resuming> <the_recap> [hoje] {action=resume}':
      volta a mandar o resumo: {action: resume}
    ? >-
      <change> [<the> (horario | hora | dia | frequencia) <of>] [<determiner>] <digest>
      &(... (<when> | para @number) | %(... (horario | frequencia)) <closing>) {action=change} ...
    : muda o horário do resumo diário pras 9: {action: change, recurrence: {every_days: 1}, time: '09:00'}
    ? >-
      &(... (<digest> | <recap_of_tasks>)) &(... (<repetition> | <regular>)) &(<schedule_word>* $)
      %(<schedule_word>* (<receive> | <plan> | <enable> | <create> | quero | queria | gostaria | preciso)
      | <opening> [<repetition>] (<digest> | <recap_of_tasks>) | <opening> <repetition>)
      !(... (nao | !para <stop> | para (com | de [me] <receive>))) @any ...
    : me manda um resumo toda sexta 17h: {action: set, recurrence: {weekdays: [4]}, time: '17:00'}
      me manda minha agenda todo dia às 7h: {action: set, kind: briefing, recurrence: {every_days: 1}, time: '07:00'}
      ativa o resumo diário: {action: set, recurrence: {every_days: 1}}
      todo dia às 18h me manda o que tá em aberto: {action: set, recurrence: {every_days: 1}, time: '18:00', status: aberto}
    '(<plan> | <enable>) [<here>] [<determiner>] [envio <of>] <recap_noun> ...':
      agenda um resumo pra sexta às 17h: {action: set, recurrence: {weekdays: [4]}, time: '17:00'}
    '(<enable> | quero receber) [<determiner>] <recap_of_tasks> <schedule_word>*':
      ativa o briefing: {action: set, kind: briefing}
    ? >-
      <change> [<the> (horario | hora | dia) <of>] [<determiner>] <recap_of_tasks> {action=change}
      (<schedule_word> | para [<the>] @number)*
    : muda a agenda do dia pras 7: {action: change, kind: briefing, time: '07:00'}
  clauses:
    ? >-
      (<pausing> <the_recap> [de <weekday> &<pause_length>] [so] {pause:<pause_days>}
      | <stopping> <the_recap> [de <weekday>] [so] {pause:<pause_length>}
      | (<pausing> | <stopping>) {pause:<pause_length>} <the_recap>
      | <resuming> <the_recap> [so] {pause:[a partir <of>] {until:<future_day>}}
      | {pause:<pause_days>} <opening> <pausing> <the_recap>
      | (pula | pule | pular | nao [me] <send>) {pause:o proximo {next=yes}} (<recap_noun> | <recap_of_tasks>)) [nao] {action=pause}
      [(, | que | porque) (estou | vou | eu | e feriado | que | porque) ...]
    : pausa o resumo por uma semana: {action: pause, pause: {since: '2026-03-18T10:00', until: '2026-03-25T10:00'}}
      não manda o resumo amanhã: {action: pause, pause: {since: '2026-03-19T00:00', until: '2026-03-20T00:00'}}
      para de mandar o resumo até segunda: {action: pause, pause: {since: '2026-03-18T10:00', until: '2026-03-23T00:00'}}
    ? >-
      (!para <stop> | (para | parar | pare | deixa | deixe | chega) (de | com) | chega | da (um tempo | uma pausa) <in>
      | <take> | <erase> | nao (quero | precisa | preciso | desejo) [mais] | nao [me] <send> mais | sem) [me]
      [<receive>] [mais] [<all>] [<determiner> | <of>] [(envio | agendamento) <of>]
      (<recap_noun> | resumos | recaps | agendamento/s | <recap_of_tasks> | <digest> &<when> | nada &<when> %(... receber)
      | (mensagem | mensagens | aviso/s | envio/s | notificacao | notificacoes) &(<regular> | <repetition>))
      {action=stop} (<schedule_word> | que voce @any | por enquanto)*
    : para de mandar o resumo: {action: stop}
      para de me mandar o resumo semanal: {action: stop, recurrence: {weekdays: [2]}}
      chega de revisão da semana: {action: stop, kind: review}
      não quero mais resumo todo dia: {action: stop, recurrence: {every_days: 1}}
    '%<short> &(pausa | pausar | suspende) <pausing> <the_recap> {pause:(ate | por | durante) @any ...} {action=pause}':
      pausa o resumo até eu voltar: {action: pause, doubt: unclear}
