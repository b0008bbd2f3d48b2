# The agenda, tasks by person, and notes by what they are.

slots: stretch ahead count month
macros:
  coming_days: >-
    [...] ((<next> (fim | final) de semana | (fim | final) de semana <coming>) {stretch=weekend} {ahead=yes}
    | ((fim | final) de semana | fds) {stretch=weekend} !<coming> | <next_week_named> {stretch=week} {ahead=yes}
    | (<next> mes | mes <coming>) {stretch=month} {ahead=yes} | proximos [{count:@number}] dias {stretch=days}
    | hoje e amanha {stretch=two} | (<this> | <in_this> | <of_this> | <in> | <of> | a) semana !<coming> !passada {stretch=week}
    | (<this> | <in_this> | <of_this> | no | do | o) mes !<coming> !passado {stretch=month} | (em | para | ^ [e] [de]) <month> !@number {stretch=month}) [...]
  next_week_named: '!(<weekday> <of>) (<next> semana | semana <coming> | outra semana)'
  of_the_agenda: '[...] (compromisso/s | agenda | prazos | vencimentos | tarefas | entregas) [<of>] <future_day>'
  up_to: '[...] ate'
  agenda_word: >-
    prazo/s | vencido/s | vencida/s | vence | vencem | vencendo | vencimento/s | atraso | atrasado/s | atrasada/s | agenda | compromisso/s | semana
    | mes | dia | data | fazer | entregar | entrega/s | resolver | tarefa/s | <next> | marcado/s | agendado/s | preciso | <projects_word>
  asks_what_is_late: >-
    [...] (atrasado/s | atrasada/s | atraso | atrasei | atrasou | vencido/s | vencida/s | venceu | venceram | estourou | estourei | estourado/s
    | deixei (passar | vencer | atrasar) | ficou para tras | (passou | passaram | passei | fora) (do prazo | da data) | perdi [algum] prazo)
  asks_for_the_day: >-
    [...] (compromisso/s | (minha | na | a) agenda | vencimentos | prazos
    | (o que | que que | algo | alguma coisa) [e que] [eu] (vence | (tenho | tem) (para | que !saber) | preciso !saber))
  asks_what_there_is: >-
    [...] ((o que | que que) [e que] [eu | a gente] [ja | ainda] (tenho | tem | temos | ha | esta | ficou) | (tenho | tem | ficou) [mais] o que
    | (tenho | tem | ha) (algo | alguma coisa | algum | alguma))
  asks_to_be_told: '[...] (me (<tell> | <show> | <send> | fala) | ?)'
  asks_when_due: >-
    [...] ((ate | para | vence | vencem | e | sao | fica | ficou | esta) (quando | (que | qual) (dia | data)) | (quando | que dia) [e] [que] (vence | e | ficou)
    | qual [e] [o | a] (prazo | vencimento | data) <of>)
  asks_if_it_came_up: '[...] (<we_said> | <i_noted>) [<something>] <about>'
  only_days: '[para] (<future_day> | <next_week> | <next_month>) $'
  the_following: '[e] [<of> | <in> | <the> | para [<the>]] (<next> | outra | seguinte) [?] $'
  of_everything: '[...] (<all> | geral) [<the>] [<my>] [<projects_word>] <closing>'
  open_since: '[...] (<status_filter> (desde | <of> | <of_this>) !(hoje | amanha) <period> | <i_noted>)'
  asks_of_a_promise: >-
    [...] ((ficou | ficaram) (de | com | encarregado | encarregada | responsavel | devendo) | coube | cabe (a | ao) | esperando | aguardando | prometeu | cobrar <of> | devendo | comprometeu
    | me (deve | devem) | (pendente | pendencias | esta) com | com ... pendente | (na mao | nas maos | nas costas | por conta | a cargo) <of> | depende <of> | delegado/s | deleguei)
  of_other_people: '[...] (<of> (outros | outras pessoas | pessoal | terceiros | alguem | quem) | os outros | deleguei | ^ [e] quem ... (com o | pelo | de) que $)'
  asks_what_was_done: >-
    [...] (o que | que que | quais | (quantas | quantos) (tarefas | coisas | pendencias | itens)) [...]
    ((fechei | conclui | terminei | finalizei | resolvi | fiz | entreguei | fechamos | concluimos | resolvemos | entregamos)
    (hoje | ontem | <this> | <in_this> | <in> (semana | mes | <month>) | semana | (<of> | <in>) <project_noun> | $)
    | ja (fechei | conclui | terminei | finalizei | resolvi | entreguei | (foi | foram | esta | estao) (<close.done> | feito/s | feita/s | entregue/s | pronto/s)))
  before_an_owner: >-
    [...] (quem @any [...] (e | vai ser | sera) [agora] | (fica | ficou | ficar | ficam | deixa | agora e) [agora] (com | para | por conta <of>)
    | (passa | passe | passei | passou | repassa | transfere | delega) [...] para | responsavel [...] (e | sera | vai ser)
    | (em vez | no lugar) <of> @any (vai | fica | entra)) [<the>]
  taking_over: '[...] @unknown &([que] (assume | assumiu | vai assumir))'

agenda:
  scored_as: recap
  slots: when
  patterns:
    '[[me] (<show> | <send> | <open>) | qual [e] | como esta] [<the>] [<my>] agenda [<of> | para] {when:(<future_day> | [<this> | <of_this>] semana [<coming>] | proxima semana | dia)}':
      agenda de hoje: {when: hoje}
      agenda da semana: {when: semana}
    '[como esta] [o] meu {when:dia}':
      meu dia: {when: dia}
    '(o que | que que) [e que] [eu] (tenho | tem | temos | vence) [para fazer] [para] {when:(<future_day> | (<this> | <in_this>) semana | semana <coming>)}':
      o que tenho pra hoje: {when: hoje}
      o que vence essa semana: {when: essa semana}

by_trait:
  scored_as: recap
  slots: trait period
  patterns:
    '(que | quais) [sao] [as] listas [que] [eu] (tenho | tem | existem) [guardadas | salvas] {trait=list}':
      que listas eu tenho?: {trait: list}
    ? >-
      [[me] (<show> | <list> | <send>) | quais [sao | foram]] [<all>] (<the> [<my>] | <my> | &(@any <period>) | &(@any <of>))
      (ideias {trait=idea} | links {trait=link} | decisoes {trait=decision} | licoes {trait=lesson} | listas {trait=list}) [[<of>] {period:<period>}]
    : minhas ideias: {trait: idea}
      meus links: {trait: link}
      decisões de março: {trait: decision, period: março, since: '2026-03-01', until: '2026-03-31'}

move_late:
  scored_as: update
  slots: when
  patterns:
    '(<reminder_move> | <put>) [<all>] [<the>] [que] [tarefa/s] [que] [esta | estao | ficou] (atrasado/s | atrasada/s | vencido/s | vencida/s) {when:&para <when>}':
      joga tudo que tá atrasado pra sexta: {when: pra sexta}

no_deadline:
  scored_as: update
  slots: which
  patterns:
    '(<take> | <erase>) <the> (prazo | data | vencimento) [<of> {which} | <current>] [, ...]':
      tira o prazo do cronograma: {which: cronograma}
      tira a data dessa: {}
    '(deixa | fica) [{which}] sem (prazo | data)':
      deixa o 2 sem data: {which: o 2}
