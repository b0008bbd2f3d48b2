# Wordings that tell how a clause stands to the screen and to the rest of its message.
slots: act all back query label count length position old new
macros:
  keeping_order: ... (<save> | <saved> | <write> | <put> | <in_memory> | <please>)
  revising: ... (<reminder_move> | <put> | <mark> | deixa para | alias | melhor | em vez | na verdade | adianta | atrasa | soneca | substitui | me <remind>)
  before_a_time: (tambem | tipo | ai | entao | outro | mais um | de novo)+
  several_named: ... (os | as | todos | todas) [meus | minhas] (lembretes | alarmes | avisos | notas | anotacoes | tarefas | dois | duas | tres) ...
  denying: (nao [~ (e | era | mais)] | nem | (em vez | ao inves) [<of>]) [~ (<in> | as | para)]
  laughing: ... kkk
  named_value: '[<the>] [novo] (titulo | resumo | texto | <tag_word>) :'
  plain_noun: (<the> | do | da) !(<note> | <reminder_noun> | <time_word> | <frame> | @number | outro | outra | mesmo | mesma) @any
  counted_things: <lead>* ((os | as | nos | nas | esses | essas) {count:@number} | (ambos | ambas) {count=2} [<the>]) [ultimos | ultimas] [lembretes | notas] [(que | porque) ...] <courtesy>*
  same_again: ... (tambem | outro | outra | era | idem | mesma coisa | quis dizer | errei | errado | errada)
  self_repair: (<lead> | e)* (<second_thought> | nao | pera | alias | melhor)
  asking_word: '[...] (<question_word> | quem | <why> | (em | a | de) que | me (<tell> | <show> | <send>) | <seek> | <check> | ?)'
  another_request: e (<question_word> | quem | <remind_me> | me (<tell> | <show> | fala)) | (, | e | outra coisa) <jot> | (nao (pera | melhor) | alias | quer dizer) <when> $
  keeping: '[...] (<save> | confirma | confirmar | confirmo)'
  same_hour: '[...] <same_time>'
  several_announced: >-
    <lead>* [<save> {act=save} [<here>] | <remind_me> {act=remind} [de] | sao | tenho | <create>] {count:@number}
    ((notas | anotacoes | tarefas) {act=save} | lembretes {act=remind} | coisas | coisinhas | pedidos | recados | itens | pontos | providencias | assuntos) [@any [@any]] &(: | ,)
  all_anywhere: '[...] {all:(ambos | ambas | (os | as) (dois | duas)) {count=2} | (todos | todas) !@unknown} [...]'
  same_day: '[...] (mesmo dia | mesma data)'
  by_pronoun: '[...] (ele | ela | dele | dela | nele | nela | isso | disso | nisso | (essa | esse) !@unknown | la $)'
  in_its_place: '[...] (no lugar | em vez | ao inves | errei | errado | errada)'
  pronoun: esse | essa | isso | disso | dessa | desse | nessa | nesse
  another_order: >-
    (, | e) (<change> | <reminder_move> | <erase> | <close> | cancela | desmarca | anota)
    | %(... ja) e <the> @any [@any [@any]] (<reminder_move> | <put>) para <future_day>
  the_whole: '[...] <all> !(certo | bem | menos | dia | semana | mes)'
  another_time: (, | e) [<in>] <future_day> <hour>
  position_anywhere: '[...] (o | a) {position:@number} (e (o | a) {position:@number})* !(<time_word> | @unknown | <of>) [...]'
  part_of_it: '[...] (parte | trecho | pedaco | frase | linha)'
  one_more: '[...] (tambem | igual | idem)'
  contrast: '[...] nao (e | era | foi) [<in> | <of> | <the>] {old} , (e sim | mas sim | mas | e | era | foi) [<in> | <of> | <the>] {new} $'
  of_saying: <say.past> | dito | falado | mandado | sim | aquela | aquilo
  negated_anywhere: '[...] (nao | nunca) [~ (precisa | e para | vai | quero que)] ~ (<erase> | <close> | cancela | cancele | cancelar)'
  contrasting: '[...] (mas | porem | so que | pelo menos | , <the> [...] ainda nao)'
  bringing_forward: '[...] (antecipa | antecipe | antecipar | antecipado | antecipada | adianta | adiante | adiantar | mais cedo)'
  putting_off: '[...] (<reminder_put_off> | atrasa | atrase | adiado | adiada | adiou | prorrogado | prorrogada | prorrogue | prorrogou | para frente | mais tarde)'
  shifting_by: '[...] !(daqui | as) (^ | em | por | <reminder_move> | <put>) {length:<spans>} ((, | mais | para frente) [...] | $)'
  labelled_by: >-
    <lead>* <save> [<here>] [<this>] {label:!(que | :) @any (~ @any)*} &:
    | <lead>* {label:(para <the> | <in>) (projeto | cliente | obra) (~ @any)+} , <save> [<here>] &:
  only_references: '[e] <references> $'
  asking_again: e [...] ? $
  few_of: '(os | as) (dois | duas | tres) <of> {query} $'
  of_a_term: '[...] (prazo | vence | vencimento)'
  nor_i: '[...] eu ainda nao $'
  part_named: '[...] (parte | trecho) (<of> | que fala <of> | <about>) {query:@any} [...]'
  list_and_items: '[...] <list_noun> [<here>] [para mim] {label:(<of> | para [<the>]) @any} [com] {new} $'
  of_a_project: '[...] (projeto | cliente)'
  all_of_its: '[...] <all> [@any] [@any] [@any] (dele | dela)'
  make_it_so: '[e] [entao | ai] [pode] (<change> | <put> | arruma | ajeita | acerta) [isso | o prazo | a data] [dele | dela | disso] <closing>'
  bare_order: '[e] [entao | ai] [pode] (<mark> | <take> | <erase> | <close> | risca | riscar | desmarca | desmarcar | (da | dar | de) baixa) (<closing> | (<in> | <of>) <list_noun> | (eles | elas) [<of> @any [@any]] <closing>)'
  goes_on_listing: e <the> @any [@any] [@any] , ...
  ends_in_a_limit: '[...] ate <when> $'
  shifted: >-
    [...] ((mais | outros | outras) {length:<spans>}
    | {length:<spans>} ((antes | para tras | mais cedo | a menos) {back=yes} !<of> | depois !<of> | para frente | mais tarde | a mais)) [...]
  ends_in_ok: '[...] (ok | emoji_yes | (ja | tambem) foi) $'
  narrowing_on: '[so] (<of> | <in> | <about>) | [...] ?'
  has_a_question: '[...] (o que | que que | qual | quais | quando | cade | ?)'
  first_few: '[...] (os | as) ({count:@number} (primeiros | primeiras) | (primeiros | primeiras) {count:@number}) [...]'
  onto_a_list: '{new} (<in> | <to> | a) [<my>] ({query:<list_noun> [...]} | %(... (<in> | a) <of>) <of> {query}) <closing>'
  in_a_list: '[...] <in> [<my>] <list_noun>'
  leading: '<lead>*'
  list_heading: '[nova] <list_noun> {label:@any [@any] [@any] [@any]} $'
  put_there: '<lead>* <put> {new} (nela | nele | nessa | nesse) <closing>'
  saved_whole: '<lead>* <save> [<here>] {new} $'
  undo_named: '[...] (<undo_word> | <revert> | volta | voltar)'
  orders_a_swap: '(troca | troque | substitui | substitua) @any [...] por @any'
  no_but_this: 'nao , (e | era | sao | foi) !(isso | melhor | so | para | que | nada | <this> | preciso | necessario | engano) @any'
  only_hours: 'as @number ([e] [as] @number)+ $'
  only_the_other: '[<the> | <of> | <in>] (outro/s | outra/s | demais) [@number | dois | duas] $'
  several_others: '[...] (outros | outras | demais)'
  owning_up: '[...] (errado | errada | errei | mal | enganei | confundi | troquei | minto | mentira | desculpa | desculpe | perdao | torto)'
  affirming: '[...] (esta | estao | estava | continua) (certo/s | certa/s | certinho | certinha | correto/s | correta/s | ok | igual) $'
  of_its_end: '[...] (final | termina | terminado | ultimos digitos)'
  setting_the_scene: '!<asking_word> !(<lead>* (<of> | <in> | <about> | para | <project_noun>))'
  of_that_place: '[...] (<by_pronoun> | eles | deles | la)'
  ordering_another_day: '[...] <future_day> [...] (<reminder_move> | <put> | deixa | fica) [...] para <future_day>'
  list_in_a_line: '[nova] <list_noun> {label:(<of> | para) @any [~ @any [~ @any]]} : !(... (<order> | <close.done> | feito/s | comprado/s | comprada/s | ok | ?)) {new} $'
  about_the_other: '<lead>* (<the> | <of> | <in>) (outro/s | outra/s) !(@unknown | <time_word> | <thing>)'
  taken_named: '[...] <take> <the> {query:@any} [...]'
  ends_in_that: '[...] que $'
  only_a_noun: '<the> @unknown $'
