# Managing reminders, and putting an item off. Setting a reminder or a scheduled recap is in intents/remind.yaml.

slots: order part

macros:
  reminder_noun: lembrete/s | alarme/s
  reminder_named: '[...] ((<determiner> | <of> | <in> | <of_this> | <in_this>) <reminder_noun> | lembrete/s | (de | mais) me <remind> | me <remind> mais) [...]'
  reminder_drop: <stop> !(para <when>) | <erase> | <take> | esquece | esqueca | descarta | descartar | limpa | limpar | limpe
  reminder_put_off: adia | adie | adiar | posterga | postergue | postergar | empurra | empurre | empurrar | prorroga | prorrogar
  reminder_move: <change> | <reminder_put_off> | remarca | remarque | remarcar | reagenda | reagende | reagendar | antecipa | antecipar | joga
  reminder_link: de que | <about> | <of> | para | que
  reminder_which: '[<reminder_link>] {which:<future_day>} | {which:<references>} | [<reminder_link>] [<the>] {which}'
  reminder_new_time: '{when:(para <span> | &(para | <delay>) <when> [<bare_hour>] | para <bare_hour>)}'
  reminder_set: <plan.done> | ativo/s | pendente/s | programado/s | futuro/s

  # Said under a reminder, a list or a receipt, where the noun goes without saying.
  reminder_meant: '<the> <reminder_link> {which:<future_day>} | {which:<references>} | <the> <reminder_link> {which}'
  reminder_order: >-
    <opening> (
    (<list> | <show> | <see>) [<all>] {order=list_reminders}
    | ([ja] (fiz | foi | feito | feita | resolvi | paguei | liguei | mandei | tomei | conclui | terminei) [isso | esse | ja] | esta (feito | feita) | pronto | concluido | resolvido) [<reminder_both> {all=yes}] {order=done}
    | (<reminder_drop> | off | chega | <close> &<references>) [<all> {all=yes} | <this> | ele | <reminder_meant>] {order=cancel_reminder}
    | <reminder_move> [<this> | ele | <reminder_meant>] [<reminder_new_time> | {when:<when> | <span>}] {order=move_reminder}
    ) <closing>
  reminder_both: <all> | <the> (dois | duas | tres) | ambos | ambas
  reminder_every_one: <opening> <reminder_both> <closing>
  # After a remark, "esquece" and "apaga" are about the remark.
  reminder_called_off: <opening> [...] (cancela | cancele | cancelar | desmarca | desmarque | desmarcar) ...
  reminder_names_days: ... (<weekday> | <repetition> | dia <day_number> | <business_day>) ...
  reminder_part: >-
    [... !boa !mais @any] ((manha/s | manhazinha | cedo | cedinho | matinal) {part=morning} | (noite/s | noitinha | anoite) {part=night}
    | ((fim | final) (de | da | do) (tarde | dia | expediente) | tardinha) {part=evening} | tarde/s {part=afternoon}) ...

list_reminders:
  slots: which
  patterns:
    '[me] [<list> | <show> | <see> | <send> | cade | quais [sao] | que | quantos | tenho | tem] [<here>] [<all>] [<the>] [lista <of>] [<my>] [proximos] lembretes [que] [eu | voce] [tenho | tem | marquei | criei | estao | existem] [<reminder_set>] [[<of> | para] {which:<future_day>}]':
      meus lembretes: {}
      quais lembretes eu tenho?: {}
      lista os lembretes agendados: {}
      quais lembretes eu tenho pra amanhã?: {which: 'amanhã?'}
      lembretes: {}
    '([eu] tenho | tem | existe) (algum lembrete | lembrete &?) [<reminder_set>] [[para] {which:<future_day>}] | qual [e] [o] [meu] proximo lembrete':
      tenho algum lembrete pra amanhã?: {which: 'amanhã?'}
      qual o próximo lembrete?: {}
    '([de | do] que | o que) [e que] (voce (vai | tem que | ficou de) | [eu] pedi para [voce]) me (lembrar | avisar)':
      do que você vai me lembrar?: {}

cancel_reminder:
  slots: all which
  patterns:
    '(<reminder_drop> | nao (quero | preciso) mais [<of>]) [<here>] (<all> {all=yes} [<the>] [<my>] | [<the>] [<my>] &lembretes {all=yes} | [<determiner>]) <reminder_noun> (<closing> | <reminder_which>)':
      cancela o lembrete do acesso: {which: acesso}
      apaga todos os lembretes: {all: yes}
      cancela o lembrete 2: {which: 2}
      desmarca o lembrete de amanhã: {which: amanhã}
      pode cancelar esse lembrete: {}
    '((para | pare | parar | chega) de | nao precisa [mais]) me (lembrar | avisar | cobrar) [mais] ([<of_this>] <closing> | <reminder_which>) | nao me (lembra | lembre | avisa | avise) mais ([<of_this>] <closing> | <reminder_which>)':
      para de me lembrar de tomar o remédio: {which: tomar o remédio}
      não precisa mais me lembrar do boleto: {which: boleto}
      não me lembra mais disso: {}

move_reminder:
  slots: when which
  patterns:
    '<reminder_move> [<the> (horario | hora | dia | data) <of> | <determiner>] <reminder_noun> [<reminder_which>] <reminder_new_time>':
      muda o lembrete do acesso pra sexta às 10h: {which: acesso, when: pra sexta às 10h}
      adia o lembrete pra amanhã: {when: pra amanhã}
      remarca o lembrete 2 pras 15h: {which: 2, when: pras 15h}
    '<reminder_move> [<the> (horario | hora | dia | data) <of> | <determiner>] <reminder_noun> (<closing> | <reminder_which>)':
      muda o horário do lembrete do boleto: {which: boleto}

postpone:
  slots: when which
  patterns:
    '<reminder_put_off> {which:<references>} [<reminder_new_time>]':
      adia o 2: {which: o 2}
      adia o 1 e o 3 pra semana que vem: {which: o 1 e o 3, when: pra semana que vem}
